import { cachedView, type Marketplace, type Plugin } from "@skillcheck/core";
import { costOf, OTHER_SKILLS, type Cost } from "../cost.js";
import { foldedPaths, type FaultyPath, type Folded } from "./fold-paths.js";
import { formFaultOf, pathsOfEntries, pathsOfPlugin, type NamedPath } from "./named-paths.js";

export interface Invalid extends FaultyPath {
  readonly fault: string;
  readonly help: string;
}

const invalidAmong = (paths: readonly NamedPath[]): readonly Folded<Invalid>[] =>
  foldedPaths(paths.flatMap(faultsOf), ({ fault }) => fault);

/** The paths whose form a host does not take. */
export const invalidPathsOfPlugin = cachedView((plugin: Plugin) => invalidAmong(pathsOfPlugin(plugin)));

export const invalidPathsOfEntries = cachedView((marketplace: Marketplace) =>
  invalidAmong(pathsOfEntries(marketplace)),
);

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
