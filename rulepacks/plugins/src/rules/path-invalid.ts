import { definePluginRule, edit, quote, type Fix } from "@skillcheck/core";
import { costOf, OTHER_SKILLS, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { formFaultOf, pathsOfEntries, pathsOfPlugin, type NamedPath } from "../parts/named-paths.js";
import { MEASURED } from "../sources.js";

const PILOT = { "agents/pilot.md": "Steer.\n" };

interface Invalid {
  readonly named: NamedPath;
  readonly fault: string;
  readonly help: string;
  readonly cost: Cost;
  /** The path that is meant, where that is plain. */
  readonly mended?: string | undefined;
}

export const pathInvalid = definePluginRule({
  name: "path-invalid",
  severity: "error",
  summary: 'A path to a part of a plugin starts with "./", stays inside it, and names the right kind of thing.',
  why: "Claude Code refuses the whole plugin for one path of the wrong form. Other hosts pass over the path, and lose what it names.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    invalid: ({ named: { key, path }, fault, help, cost }: Invalid) =>
      wordingWithCost(
        `The path ${quote(path)} in ${quote(key)} ${fault}.`,
        cost,
        help,
        key === "skills" ? "cannot deliver the skills" : undefined,
      ),
  },
  checkPlugin({ plugin, report }) {
    for (const it of pathsOfPlugin(plugin).flatMap(faultsOf))
      report("invalid", it.named.value, it, { fix: fixFor(it) });
  },
  checkMarketplace({ marketplace, report }) {
    for (const it of pathsOfEntries(marketplace).flatMap(faultsOf))
      report("invalid", it.named.value, it, { fix: fixFor(it) });
  },
  examples: {
    valid: [
      {
        title: "Folders and files",
        repository: pluginWith({ skills: "./skills/", agents: ["./agents/pilot.md"] }, PILOT),
      },
      {
        title: "A bare path, in a manifest for Copilot",
        repository: { ".github/plugin/plugin.json": '{ "name": "sea", "skills": "skills" }' },
      },
    ],
    invalid: [
      {
        title: "A bare path",
        repository: pluginWith({ skills: "skills/" }),
        marks: '"skills/"',
        fixed: { repository: pluginWith({ skills: "./skills" }) },
      },
      {
        title: "A skill's file",
        repository: { ".codex-plugin/plugin.json": '{ "name": "sea", "skills": "./skills/tide-table/SKILL.md" }' },
        marks: '"./skills/tide-table/SKILL.md"',
        says: "Codex",
        fixed: { repository: { ".codex-plugin/plugin.json": '{ "name": "sea", "skills": "./skills/tide-table" }' } },
      },
      { title: "A path that climbs out", repository: marketplaceWith({ skills: ["../tides"] }), marks: '"../tides"' },
      {
        title: "A folder of agents",
        repository: pluginWith({ agents: "./agents" }, PILOT),
        marks: '"./agents"',
        says: "Claude Code",
      },
    ],
  },
});

function faultsOf(named: NamedPath): Invalid[] {
  const { site, plugin, key, path } = named;
  const plain = path.replaceAll("\\", "/").replace(/^\$\{?\w*PLUGIN_ROOT\}?/, ".");
  const isSkillFile = key === "skills" && /(?:^|\/)SKILL\.md$/i.test(plain);
  const found = plugin?.resolve(isSkillFile ? `${plain}/..` : plain);
  const climbs = found?.isInsideSkill === false;
  const mended = found?.status === "found" && !climbs && !/^(?:[/~]|\.\.)/.test(plain) ? `./${found.path}` : undefined;
  const form = formFaultOf(path) ?? (climbs ? "climbs out of the plugin" : undefined);

  let wording: Pick<Invalid, "fault" | "help" | "mended">;
  if (isSkillFile) wording = { fault: "names a skill's file", help: "Name the skill's folder.", mended };
  else if (form) wording = { fault: form, help: 'Write it from the plugin\'s folder, starting with "./".', mended };
  else if (found?.isFolder && found.status === "found" && !["skills", "commands", "outputStyles"].includes(key))
    wording = {
      fault: "names a folder",
      help: "List the files, or remove the field if they are in their usual place.",
    };
  else return [];

  const cost = key === "skills" ? costOfSkillsPath(named, isSkillFile) : costOf(site, { fields: { [key]: [path] } });
  return cost.hosts.length > 0 ? [{ named, cost, ...wording }] : [];
}

/** Tries a path of the same form that leads to a skill. */
function costOfSkillsPath({ site, path }: NamedPath, isSkillFile: boolean): Cost {
  const start = /^(?:\$[^/]*\/|[./\\~]*[/\\])?/.exec(path)?.[0] ?? "";
  const alike = [`${start}${OTHER_SKILLS}`, "b", ...(isSkillFile ? ["SKILL.md"] : [])].join(
    path.includes("\\") ? "\\" : "/",
  );
  const withSkills = (each: string): { fields: { skills: string[] } } => ({
    fields: { skills: [each, `./${OTHER_SKILLS}/c`] },
  });
  return costOf(site, withSkills(path === ".." ? "../b" : alike), withSkills(`./${OTHER_SKILLS}/b`));
}

function fixFor({ named, mended }: Invalid): Fix | undefined {
  return mended === undefined
    ? undefined
    : { safety: "safe", title: `Change it to ${mended}`, edits: [edit.replace(named.value, JSON.stringify(mended))] };
}
