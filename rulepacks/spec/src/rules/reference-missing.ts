import {
  isInAgentsView,
  isMeantToResolve,
  roleOfPath,
  cachedView,
  defineRule,
  edit,
  nameOf,
  nearMiss,
  quote,
  relativePath,
  type Fix,
  type Markdown,
  type Reference,
  type Severity,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { andMore, foldedAcrossFiles, groupOf, type Folded, type Group } from "../link-groups.js";
import { SPECIFICATION } from "../sources.js";

const RELATIVE_LINK = /\]\((?!https?:)|\]:[ \t]*(?!https?:)\S/;
const ENDS_IN_INNER_BLOCK = /^```\w[^`]*$(?![^])/m;
const MOST_INNER_BLOCKS = 20;

interface Fault {
  readonly path: string;
  readonly severity: Severity;
}

interface DeadAnchor {
  readonly reference: Reference;
  readonly anchor: string;
  readonly linked: SkillFile;
}

function standsInView(skill: Skill, { at }: Reference): boolean {
  const file = skill.file(at.file);
  return file === undefined || isInAgentsView(skill, file);
}

function severityOf(skill: Skill, reference: Reference): Severity {
  if (reference.at.file === skill.main.path) return reference.form === "mention" ? "warning" : "error";
  return standsInView(skill, reference) ? "warning" : "suggestion";
}

/** Renderers differ in what they make of a heading's punctuation, and an agent finds the heading either way. */
const withoutPunctuation = (anchor: string): string => anchor.toLowerCase().replace(/[ -/:-@[-`{-~]/g, "");
const looseAnchorsOf = cachedView(({ anchors }: Markdown) => new Set(Array.from(anchors, withoutPunctuation)));

export const referenceMissing = defineRule({
  name: "reference-missing",
  severity: "error",
  summary: "The files that a skill points to are there.",
  why: "An agent that is sent to a missing file stalls or guesses. A link in SKILL.md and a path under ${CLAUDE_SKILL_DIR} or {baseDir} are errors. A dead anchor, a link in a supporting file, and a bundled path that the text says to see, read or run are warnings. In a file outside references/ that SKILL.md does not name, such as a README, they are suggestions. Other paths mostly name the user's own files, and are left alone. A file's dead anchors make one finding, and so do a supporting file's broken links. Where more than five supporting files have either, as in a copy of a site, they make one finding together.",
  help: "Add the file, or correct the path.",
  source: SPECIFICATION,
  needs: "text",
  fixes: ["safe"],
  messages: {
    missing: ({ path, severity, other, ...folded }: Fault & Folded & { other: string | undefined }) => ({
      message: `${quote(path)} does not exist.${andMore(folded)}`,
      help: other === undefined ? undefined : `Did you mean ${other}?`,
      severity,
    }),
    unbundled: ({ path, severity, ...folded }: Fault & Folded) => ({
      message: `The text points to ${quote(path)}, which the skill does not hold.${andMore(folded)}`,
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
      isInView,
      ...folded
    }: Folded & { anchor: string; file: string; meant: string | undefined; isInView: boolean }) => ({
      message: `${file} has no heading for ${quote(`#${anchor}`)}.${andMore(folded)}`,
      help: meant === undefined ? "Link to one of its headings." : `Did you mean #${meant}?`,
      severity: isInView ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, report }) {
    if (skill.layout === "content") return;
    const deadAnchors: Group<DeadAnchor>[] = [];
    const brokenLinks: Group<Reference>[] = [];
    const reportAnchors = ({ first: { reference, anchor, linked }, ...folded }: Group<DeadAnchor>): void => {
      const meant = nearMiss(anchor, skill.markdownOf(linked).anchors);
      report("anchor", reference, {
        anchor,
        file: linked.name,
        meant,
        isInView: standsInView(skill, reference),
        ...folded,
      });
    };
    const reportLinks = ({ first, ...folded }: Group<Reference>): void => {
      const fault = { path: first.path, severity: severityOf(skill, first), ...folded };
      if (first.form === "mention") report("unbundled", first, fault);
      else report("missing", first, { ...fault, other: sameNameElsewhere(skill, first.path) });
    };

    // Files in the agent's view come first, so that a finding for many files marks one of those.
    const rank = (file: SkillFile): number => Number(!isInAgentsView(skill, file));
    for (const file of skill.files.filter(({ isMarkdown }) => isMarkdown).sort((a, b) => rank(a) - rank(b))) {
      if (file !== skill.main && !mayHoldLinksToCheck(file)) continue;
      const references = skill.referencesIn(file).filter(({ at }) => !isInSpiltSample(skill, file, at.start));
      const dead = groupOf(references.flatMap((reference) => deadAnchorOf(skill, reference) ?? []));
      // One finding for each file that SKILL.md lacks, and one for all that a supporting file lacks.
      const lacking = new Map<string, Reference[]>();
      for (const reference of references) {
        if (reference.target.status === "found" || !isMeantToResolve(skill, reference)) continue;
        if (isSaidToBeInPlugin(skill, reference)) continue;
        const [path, severity] = [reference.path, severityOf(skill, reference)];
        const respelt = respelling(skill, reference);
        const key = file === skill.main ? `${severity} ${path}` : "";
        if (respelt) report("misspelt", reference, { path, severity, stored: respelt.stored }, { fix: respelt.fix });
        else if (!lacking.get(key)?.push(reference)) lacking.set(key, [reference]);
      }
      const broken = [...lacking.values()].flatMap(groupOf);
      if (file === skill.main) {
        dead.forEach(reportAnchors);
        broken.forEach(reportLinks);
      } else {
        deadAnchors.push(...dead);
        brokenLinks.push(...broken);
      }
    }
    foldedAcrossFiles(deadAnchors).forEach(reportAnchors);
    foldedAcrossFiles(brokenLinks).forEach(reportLinks);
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
      {
        title: "A file that is said to be the plugin's",
        more: "Read `references/ports.md` in the plugin's folder.",
        files: { "../../references/ports.md": "", "../../.claude-plugin/plugin.json": "{}" },
      },
      {
        title: "A file that is tested for",
        more: '```sh\n[ -x "${CLAUDE_SKILL_DIR}/../moon/phase.sh" ] && echo yes\n```',
      },
      { title: "A footnote", more: "Heights are in metres[1](#fn:units)." },
      { title: "Another skill's file", more: "Depths belong to sea-charts (see its `references/depths.md`)." },
      { title: "An address after a blank", more: "See [the almanac](< https://example.com/almanac>)." },
      {
        title: "A sample that a fence inside it ends early",
        files: { "references/log.md": "```markdown\n```sh\ntides\n```\n\n[Monday](monday.md)\n```\n" },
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
        title: "Broken links in many supporting files",
        files: Object.fromEntries(Array.from("abcdef", (page) => [`references/${page}.md`, "[Home](home.md)"])),
        marks: "home.md",
        says: "5 other files",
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
        title: "A link in a README that SKILL.md does not name",
        files: { "README.md": "![A chart](images/chart.png)" },
        marks: "images/chart.png",
        severity: "suggestion",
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

/** A fence inside a sample of Markdown ends it early, and the rest reads as prose, up to the fence meant to close it. */
const spillsOf = cachedView(({ codeBlocks }: Markdown) =>
  codeBlocks.flatMap(({ language, content, at }, index) => {
    if (!/^(?:markdown|md)$/.test(language) || !ENDS_IN_INNER_BLOCK.test(content.text)) return [];
    const closer = codeBlocks.slice(index + 1, index + 1 + MOST_INNER_BLOCKS).find((block) => block.language === "");
    return closer ? [{ start: at.end, end: closer.at.start }] : [];
  }),
);

function isInSpiltSample(skill: Skill, file: SkillFile, offset: number): boolean {
  return (
    file !== skill.main && spillsOf(skill.markdownOf(file)).some(({ start, end }) => start <= offset && offset < end)
  );
}

function deadAnchorOf(skill: Skill, reference: Reference): DeadAnchor | undefined {
  const { anchor, target } = reference;
  const linked = anchor && target.status === "found" ? skill.file(target.path) : undefined;
  // On GitHub, #top and line numbers such as #L10 work without a heading. A footnote's anchor is the renderer's.
  if (!anchor || !linked?.isMarkdown || /^(?:top|L\d+(?:-L\d+)?|fn(?:ref)?[:\d-].*)$/.test(anchor)) return undefined;
  const markdown = skill.markdownOf(linked);
  const isFound =
    markdown.anchors.has(anchor.toLowerCase()) || looseAnchorsOf(markdown).has(withoutPunctuation(anchor));
  return isFound || markdown.tooDeepAt || linked.textGap || !isMeantToResolve(skill, reference)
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

function isInPlugin(skill: Skill, path: string): boolean {
  const { pluginFolder, source } = skill;
  return (
    pluginFolder !== undefined &&
    skill.resolve(`${relativePath(source.folder, pluginFolder)}/${path}`).status === "found"
  );
}

/** As in "read `references/ports.md` in the plugin's folder". */
function isSaidToBeInPlugin(skill: Skill, { form, path, at }: Reference): boolean {
  return form === "mention" && /\bplugin\b/i.test(skill.main.linesAround(at).text) && isInPlugin(skill, path);
}

function sameNameElsewhere(skill: Skill, path: string): string | undefined {
  if (isInPlugin(skill, path)) return `\${CLAUDE_PLUGIN_ROOT}/${path}`;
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
