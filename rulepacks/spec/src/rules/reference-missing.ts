import { isMeantToResolve, roleOfPath } from "@skillcheck/analysis";
import {
  defineRule,
  edit,
  nameOf,
  nearMiss,
  quote,
  relativePath,
  type Fix,
  type Reference,
  type Severity,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

const RELATIVE_LINK = /\]\((?!https?:)|\]:[ \t]*(?!https?:)\S/;

interface Fault {
  readonly path: string;
  readonly severity: Severity;
}

export const referenceMissing = defineRule({
  name: "reference-missing",
  severity: "error",
  summary: "The files that a skill points to are there.",
  why: "An agent that is sent to a missing file stalls or guesses. A link in SKILL.md and a path under ${CLAUDE_SKILL_DIR} or {baseDir} are errors. A dead anchor, a link in a supporting file, and a bundled path that the text says to see, read or run are warnings. Other paths mostly name the user's own files, and are left alone.",
  help: "Add the file, or correct the path.",
  source: SPECIFICATION,
  needs: "text",
  fixes: ["safe"],
  messages: {
    missing: ({ path, severity, other }: Fault & { other: string | undefined }) => ({
      message: `${quote(path)} does not exist.`,
      help: other === undefined ? undefined : `Did you mean ${other}?`,
      severity,
    }),
    unbundled: ({ path, severity }: Fault) => ({
      message: `The text points to ${quote(path)}, which the skill does not hold.`,
      severity,
    }),
    misspelt: ({ path, severity, stored }: Fault & { stored: string }) => ({
      message: `${quote(path)} is not found on Linux, where case and the kind of slash count.`,
      help: `The file is ${stored}.`,
      severity,
    }),
    anchor: ({ anchor, file, meant }: { anchor: string; file: string; meant: string | undefined }) => ({
      message: `${file} has no heading for ${quote(`#${anchor}`)}.`,
      help: meant === undefined ? "Link to one of its headings." : `Did you mean #${meant}?`,
      severity: "warning" as const,
    }),
  },
  check({ skill, report }) {
    if (skill.layout === "content") return;
    for (const file of skill.files.filter(({ isMarkdown }) => isMarkdown)) {
      if (file !== skill.main && !mayHoldLinksToCheck(file)) continue;
      for (const reference of skill.referencesIn(file)) {
        const { form, path, target, anchor } = reference;
        const linked = anchor && target.status === "found" ? skill.file(target.path) : undefined;
        if (linked && anchor && isDeadAnchor(skill, linked, anchor) && isMeantToResolve(skill, reference)) {
          report("anchor", reference, {
            anchor,
            file: linked.name,
            meant: nearMiss(anchor, skill.markdownOf(linked).anchors),
          });
        }
        if (target.status === "found" || !isMeantToResolve(skill, reference)) continue;

        const severity = file === skill.main && form !== "mention" ? "error" : "warning";
        const respelt = respelling(skill, reference);
        if (respelt) report("misspelt", reference, { path, severity, stored: respelt.stored }, { fix: respelt.fix });
        else if (form === "mention") report("unbundled", reference, { path, severity });
        else report("missing", reference, { path, severity, other: sameNameElsewhere(skill, path) });
      }
    }
  },
  examples: {
    valid: [
      {
        title: "Encoded, anchored and prefixed links",
        more: "[a](references/port%20list.md#north) [b]({baseDir}/references/port%20list.md)",
        files: { "references/port list.md": "# North" },
      },
      {
        title: "A supporting file's link from the skill's folder",
        files: { "references/ports.md": "See [depths](references/depths.md).", "references/depths.md": "# Depths" },
      },
      {
        title: "A link into another skill",
        more: "See [moon](../moon-phase/SKILL.md).",
        siblings: [{ name: "moon-phase" }],
      },
      { title: "A link in an example", more: "~~~markdown\n[x](nope.md)\n~~~\n\nWrite `[x](nope.md)`." },
      {
        title: "Placeholders",
        more: "Cite as [title](URL), [page]({page}.md), [n](path/to/note.md). Run `${CLAUDE_SKILL_DIR}/scripts/<name>.py`.",
      },
      {
        title: "The user's own files",
        more: "Read `src/boat.json`, and write `scripts/plan.sh`.\n\n```sh\npython scripts/build.py\n```",
      },
      {
        title: "A path that is given as an example",
        more: "If the project has a script for it (e.g. run `scripts/tides.sh`), use that.",
      },
      {
        title: "A template for the user's project",
        files: { "assets/readme-template.md": "See [the licence](LICENSE.md)." },
      },
    ],
    invalid: [
      { title: "A broken link", more: "See [ports](references/ports.md).", marks: "references/ports.md" },
      {
        title: "A file that has moved",
        more: "See [ports](ports.md).",
        files: { "references/ports.md": "# Ports" },
        marks: "ports.md",
        says: "references/ports.md",
      },
      {
        title: "The wrong case",
        more: "See [ports](PORTS.md#north).",
        files: { "ports.md": "# North" },
        marks: "PORTS.md#north",
        says: "ports.md",
        fixed: { more: "See [ports](ports.md#north)." },
      },
      {
        title: "A backslash",
        more: "See [ports](references\\ports.md).",
        files: { "references/ports.md": "# Ports" },
        marks: "references\\ports.md",
        fixed: { more: "See [ports](references/ports.md)." },
      },
      {
        title: "A script under the skill's variable",
        more: "```sh\npython ${CLAUDE_SKILL_DIR}/scripts/gone.py\n```",
        marks: "${CLAUDE_SKILL_DIR}/scripts/gone.py",
      },
      {
        title: "A path to read",
        more: "For depths, read `references/depths.md`.",
        marks: "references/depths.md",
        severity: "warning",
      },
      {
        title: "A file of the plugin, not of the skill",
        more: "Run {baseDir}/tides.sh.",
        files: { "../../tides.sh": "", "../../.claude-plugin/plugin.json": "{}" },
        marks: "{baseDir}/tides.sh",
        says: "CLAUDE_PLUGIN_ROOT",
      },
      {
        title: "A script to run",
        more: "Run `python scripts/tides.py --day 3`.",
        marks: "scripts/tides.py",
        severity: "warning",
      },
      {
        title: "A dead anchor",
        more: "See [the table](#tide-tables).",
        marks: "#tide-tables",
        says: "#tide-table?",
        severity: "warning",
      },
      {
        title: "A link in a supporting file",
        files: { "references/ports.md": "See [depths](depths.md)." },
        marks: "depths.md",
        severity: "warning",
      },
    ],
  },
});

function isDeadAnchor(skill: Skill, file: SkillFile, anchor: string): boolean {
  // On GitHub, #top and line numbers such as #L10 work without a heading.
  if (!file.isMarkdown || /^(?:top|L\d+(?:-L\d+)?)$/.test(anchor)) return false;
  const { anchors, tooDeepAt } = skill.markdownOf(file);
  return !tooDeepAt && !anchors.has(anchor.toLowerCase());
}

/** The existing path that a reference matches except for case or slashes, with a fix that corrects the reference. */
function respelling(
  skill: Skill,
  { path, written, at }: Reference,
): { stored: string; fix: Fix | undefined } | undefined {
  const typed = path.replaceAll("\\", "/");
  const target = skill.resolve(`${at.file}/../${typed}`);
  if (target.status === "missing") return undefined;
  const storedNames = target.path.split("/");
  const spelt = typed.replace(
    /[^/]+/g,
    (name) => storedNames.findLast((stored) => stored.toLowerCase() === name.toLowerCase()) ?? name,
  );
  const place = written.find(path);
  const resolves = skill.resolve(`${at.file}/../${spelt}`).status === "found";
  return {
    stored: target.path,
    fix:
      place && resolves
        ? { safety: "safe", title: `Spell it ${spelt}`, edits: [edit.replace(place, spelt)] }
        : undefined,
  };
}

function sameNameElsewhere(skill: Skill, path: string): string | undefined {
  const { pluginFolder, source } = skill;
  const isInPlugin =
    pluginFolder !== undefined &&
    skill.resolve(`${relativePath(source.folder, pluginFolder)}/${path}`).status === "found";
  if (isInPlugin) return `\${CLAUDE_PLUGIN_ROOT}/${path}`;
  const namesakes = skill.supportingFiles.filter(({ name }) => name === nameOf(path));
  return namesakes.length === 1 ? namesakes[0]?.path : undefined;
}

/** Links are checked only in references. Examples link to the user's files, and a changelog to files that are gone. */
function mayHoldLinksToCheck(file: SkillFile): boolean {
  return (
    roleOfPath(file.path) === "reference" &&
    !/example|sample|changelog/i.test(file.path) &&
    RELATIVE_LINK.test(file.text)
  );
}
