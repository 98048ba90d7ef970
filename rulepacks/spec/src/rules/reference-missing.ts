import { isMeantToResolve, roleOfPath } from "@skillcheck/analysis";
import {
  cachedView,
  defineRule,
  edit,
  nameOf,
  nearMiss,
  plural,
  quote,
  relativePath,
  type Fix,
  type Markdown,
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

interface Folded {
  readonly others: number;
}

const andMore = (others: number): string => (others > 0 ? ` The file has ${plural(others, "more such link")}.` : "");

/** Renderers differ in what they make of a heading's punctuation, and an agent finds the heading either way. */
const withoutPunctuation = (anchor: string): string => anchor.toLowerCase().replace(/[ -/:-@[-`{-~]/g, "");
const looseAnchorsOf = cachedView(({ anchors }: Markdown) => new Set(Array.from(anchors, withoutPunctuation)));

export const referenceMissing = defineRule({
  name: "reference-missing",
  severity: "error",
  summary: "The files that a skill points to are there.",
  why: "An agent that is sent to a missing file stalls or guesses. A link in SKILL.md and a path under ${CLAUDE_SKILL_DIR} or {baseDir} are errors. A dead anchor, a link in a supporting file, and a bundled path that the text says to see, read or run are warnings. Other paths mostly name the user's own files, and are left alone. A file's dead anchors make one finding, and so do a supporting file's broken links.",
  help: "Add the file, or correct the path.",
  source: SPECIFICATION,
  needs: "text",
  fixes: ["safe"],
  messages: {
    missing: ({ path, severity, other, others }: Fault & Folded & { other: string | undefined }) => ({
      message: `${quote(path)} does not exist.${andMore(others)}`,
      help: other === undefined ? undefined : `Did you mean ${other}?`,
      severity,
    }),
    unbundled: ({ path, severity, others }: Fault & Folded) => ({
      message: `The text points to ${quote(path)}, which the skill does not hold.${andMore(others)}`,
      severity,
    }),
    misspelt: ({ path, severity, stored }: Fault & { stored: string }) => ({
      message: `${quote(path)} is not found on Linux, where case and the kind of slash count.`,
      help: `The file is ${stored}.`,
      severity,
    }),
    anchor: ({
      anchor,
      file,
      meant,
      others,
    }: Folded & { anchor: string; file: string; meant: string | undefined }) => ({
      message: `${file} has no heading for ${quote(`#${anchor}`)}.${andMore(others)}`,
      help: meant === undefined ? "Link to one of its headings." : `Did you mean #${meant}?`,
      severity: "warning" as const,
    }),
  },
  check({ skill, report }) {
    if (skill.layout === "content") return;
    for (const file of skill.files.filter(({ isMarkdown }) => isMarkdown)) {
      if (file !== skill.main && !mayHoldLinksToCheck(file)) continue;
      const references = skill.referencesIn(file);
      const [dead, ...alsoDead] = references.flatMap((reference) => deadAnchorOf(skill, reference) ?? []);
      if (dead) {
        const { reference, anchor, linked } = dead;
        const meant = nearMiss(anchor, skill.markdownOf(linked).anchors);
        report("anchor", reference, { anchor, file: linked.name, meant, others: alsoDead.length });
      }

      const severityOf = ({ form }: Reference): Severity =>
        file === skill.main && form !== "mention" ? "error" : "warning";
      // One finding for each file that SKILL.md lacks, and one for all that a supporting file lacks.
      const groups = new Map<string, Reference[]>();
      for (const reference of references) {
        if (reference.target.status === "found" || !isMeantToResolve(skill, reference)) continue;
        const [path, severity] = [reference.path, severityOf(reference)];
        const respelt = respelling(skill, reference);
        const key = file === skill.main ? `${severity} ${path}` : "";
        if (respelt) report("misspelt", reference, { path, severity, stored: respelt.stored }, { fix: respelt.fix });
        else if (!groups.get(key)?.push(reference)) groups.set(key, [reference]);
      }
      for (const [first, ...rest] of groups.values()) {
        if (!first) continue;
        const fault = { path: first.path, severity: severityOf(first), others: rest.length };
        if (first.form === "mention") report("unbundled", first, fault);
        else report("missing", first, { ...fault, other: sameNameElsewhere(skill, first.path) });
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
      { title: "An anchor that differs only in punctuation", more: "See [below](#ebb-flood).\n\n## Ebb & flood" },
      { title: "A copy of a site's documentation", files: { "references/llms-full.md": "See [depths](./depths.md)." } },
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
        title: "The same link twice",
        more: "See [ports](ports.md) and [berths](ports.md).",
        marks: "ports.md",
        says: "1 more",
      },
      {
        title: "Several links in a supporting file",
        files: { "references/ports.md": "See [depths](depths.md) and [berths](berths.md)." },
        marks: "depths.md",
        says: "1 more",
        severity: "warning",
      },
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

function deadAnchorOf(
  skill: Skill,
  reference: Reference,
): { reference: Reference; anchor: string; linked: SkillFile } | undefined {
  const { anchor, target } = reference;
  const linked = anchor && target.status === "found" ? skill.file(target.path) : undefined;
  // On GitHub, #top and line numbers such as #L10 work without a heading.
  if (!anchor || !linked?.isMarkdown || /^(?:top|L\d+(?:-L\d+)?)$/.test(anchor)) return undefined;
  const markdown = skill.markdownOf(linked);
  const isFound =
    markdown.anchors.has(anchor.toLowerCase()) || looseAnchorsOf(markdown).has(withoutPunctuation(anchor));
  return isFound || markdown.tooDeepAt || !isMeantToResolve(skill, reference)
    ? undefined
    : { reference, anchor, linked };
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

/**
 * Links are checked only in references. Examples link to the user's files, a changelog to files that are gone, and a
 * copy of a site's llms.txt to that site's pages.
 */
function mayHoldLinksToCheck(file: SkillFile): boolean {
  return (
    roleOfPath(file.path) === "reference" &&
    !/example|sample|changelog|(?:^|\/)llms[.-]/i.test(file.path) &&
    RELATIVE_LINK.test(file.text)
  );
}
