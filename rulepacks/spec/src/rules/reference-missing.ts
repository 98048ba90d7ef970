import {
  defineRule,
  isInAgentsView,
  isMeantToResolve,
  joinPath,
  quote,
  roleOfPath,
  type Reference,
  type Severity,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { deadAnchorOf, helpFor, isInCodeBlock, type DeadAnchor } from "../links/anchors.js";
import {
  isAtHandAbove,
  isInLinkedPage,
  isInProject,
  isSaidToBeElsewhere,
  isSaidToBeOptional,
  isUnderOwnSetting,
  mayBeUsersScript,
  respelling,
  sameNameElsewhere,
} from "../links/elsewhere.js";
import { isModelDocument, isPageOfSite, isTakenOver } from "../links/foreign-documents.js";
import { andMore, foldedAcrossFiles, groupOf, groupsByTarget, type Folded, type Group } from "../links/groups.js";
import { isKeptPrivate, isMadeBySkill } from "../links/made-later.js";
import { isRemark, isSample } from "../links/samples.js";
import { pathInOtherGroup } from "../links/side-by-side.js";
import { SPECIFICATION } from "../sources.js";

const RELATIVE_LINK = /\]\((?!https?:)|\]:[ \t]*(?!https?:)\S/;

/** What a copied page links to for human readers: its pictures, and its project's papers. */
const FOR_PEOPLE =
  /\.(?:png|jpe?g|gif|svg|webp)$|(?:^|\/)(?:CONTRIBUTING|LICEN[CS]E|CHANGELOG|CODE_OF_CONDUCT)(?:\.md)?$/;

const CLOSE_THE_BLOCK =
  "Close the block before the heading, or remove the link. A block that holds other fences needs four backticks.";

interface Fault {
  readonly path: string;
  readonly severity: Severity;
}

type Lacking = Fault & Folded & { readonly help: string | undefined };

/** Says why the file is left out, or where one of that name is. */
function helpForMissing(skill: Skill, reference: Reference): string | undefined {
  const { folder, ignores } = skill.source;
  if (ignores?.(joinPath(folder, reference.target.path), false))
    return "This path is ignored, so the file is never shipped. Say how each user makes it, or stop ignoring it.";
  const inGroup = pathInOtherGroup(skill, reference);
  if (inGroup !== undefined)
    return `This works only where both skills are installed side by side. Here the file is ${inGroup}.`;
  const other = sameNameElsewhere(skill, reference.path);
  return other === undefined ? undefined : `Did you mean ${other}?`;
}

/** `otherFiles` counts the further files that the finding stands for. */
function severityOf(skill: Skill, reference: Reference, otherFiles = 0): Severity {
  const file = skill.file(reference.at.file) ?? skill.main;
  const isCopiedSite = (otherFiles > 0 || file.path.split("/").length > 2) && !skill.main.text.includes(file.name);
  if (isCopiedSite || !isInAgentsView(skill, file) || isTakenOver(skill, file)) return "suggestion";
  if (file !== skill.main && (isPageOfSite(file) || (otherFiles === 0 && isModelDocument(file)))) return "suggestion";
  if (reference.target.status === "found") return "warning";
  if (isKeptPrivate(skill, reference)) return "suggestion";
  if (isInProject(skill, reference) || mayBeUsersScript(skill, reference)) return "suggestion";
  if (pathInOtherGroup(skill, reference) !== undefined) return "suggestion";
  if (isAtHandAbove(skill, reference) || (file !== skill.main && isInLinkedPage(skill, reference))) return "suggestion";
  return file === skill.main && reference.form !== "mention" ? "error" : "warning";
}

export const referenceMissing = defineRule({
  name: "reference-missing",
  severity: "error",
  summary: "The files that a skill points to are there.",
  why: "An agent that is sent to a missing file stalls or guesses. A link in SKILL.md and a path under ${CLAUDE_SKILL_DIR} or {baseDir} are errors. A dead anchor, a link in a supporting file, and a bundled path that the text says to see, read or run are warnings. They are suggestions in a file that the agent seldom opens, such as a README or a page of copied documentation that SKILL.md does not name, in a supporting file that is a copy of a web page or is titled as a template, in one that lacks only pictures or papers such as a licence, for a file that .gitignore names, in a link to a page from whose real place the path works, in a link to a skill of another group, which works once both are installed side by side, and where the file may well be the project's: it is found from the root of a project or a workspace, or in a skill around this one, or is a project's script in a skill that has none. Other paths mostly name the user's own files, and are left alone, like those in a quotation or a sample. A file's dead anchors make one finding. So do a supporting file's broken links, more than three files of one missing folder, and the faults of more than five supporting files.",
  help: "Add the file, or correct the path.",
  source: SPECIFICATION,
  needs: "text",
  fixes: ["safe"],
  messages: {
    missing: ({ path, severity, help, ...folded }: Lacking) => ({
      message: `${quote(path)} does not exist.${andMore(folded)}`,
      help,
      severity,
    }),
    unbundled: ({ path, severity, help, ...folded }: Lacking) => ({
      message: `The text points to ${quote(path)}, which the skill does not hold.${andMore(folded)}`,
      help,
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
      help,
      isFenced,
      severity,
      ...folded
    }: Folded & { anchor: string; file: string; help: string; isFenced: boolean; severity: Severity }) => ({
      message: isFenced
        ? `The heading for ${quote(`#${anchor}`)} in ${file} is inside a code block, where no link reaches it.${andMore(folded)}`
        : `${file} has no heading for ${quote(`#${anchor}`)}.${andMore(folded)}`,
      help,
      severity,
    }),
  },
  check({ skill, report }) {
    if (skill.layout === "content") return;
    const deadAnchors: Group<DeadAnchor>[] = [];
    const brokenLinks: Group<Reference>[] = [];
    const harmlessFiles = new Set<string>();
    const reportAnchors = ({ first: { reference, anchor, linked }, ...folded }: Group<DeadAnchor>): void => {
      const markdown = skill.markdownOf(linked);
      const isFenced = isInCodeBlock(anchor, markdown);
      report("anchor", reference, {
        anchor,
        file: linked.name,
        help: isFenced ? CLOSE_THE_BLOCK : helpFor(anchor, markdown),
        isFenced,
        severity: severityOf(skill, reference, folded.otherFiles),
        ...folded,
      });
    };
    const reportLinks = ({ first, ...folded }: Group<Reference>): void => {
      const isHarmless = folded.otherFiles === 0 && harmlessFiles.has(first.at.file);
      const severity = isHarmless ? "suggestion" : severityOf(skill, first, folded.otherFiles);
      const fault = { path: first.path, severity, ...folded };
      report(first.form === "mention" ? "unbundled" : "missing", first, {
        ...fault,
        help: helpForMissing(skill, first),
      });
    };

    // Files in the agent's view come first, so that a finding for many files marks one of those.
    const rank = (file: SkillFile): number => Number(!isInAgentsView(skill, file));
    for (const file of skill.files.filter(({ isMarkdown }) => isMarkdown).sort((a, b) => rank(a) - rank(b))) {
      if (file !== skill.main && !mayHoldLinksToCheck(file)) continue;
      const references = skill.referencesIn(file);
      const dead = groupOf(
        references
          .flatMap((reference) => deadAnchorOf(skill, reference) ?? [])
          .filter(({ reference }) => !isSample(skill, file, reference)),
      );
      const lacking: Reference[] = [];
      for (const reference of references) {
        if (reference.target.status === "found" || !isMeantToResolve(skill, reference)) continue;
        if (isSample(skill, file, reference) || isSaidToBeElsewhere(skill, reference)) continue;
        if (isRemark(file, reference) || isMadeBySkill(skill, reference)) continue;
        if (isSaidToBeOptional(skill, reference) || isUnderOwnSetting(skill, reference)) continue;
        const respelt = respelling(skill, reference);
        const fault = { path: reference.path, severity: severityOf(skill, reference) };
        if (respelt) report("misspelt", reference, { ...fault, stored: respelt.stored }, { fix: respelt.fix });
        else lacking.push(reference);
      }
      if (file === skill.main) {
        dead.forEach(reportAnchors);
        groupsByTarget(skill, lacking).forEach(reportLinks);
      } else {
        deadAnchors.push(...dead);
        brokenLinks.push(...groupOf(lacking));
        if (lacking.every(({ path }) => FOR_PEOPLE.test(path))) harmlessFiles.add(file.path);
      }
    }
    foldedAcrossFiles(deadAnchors).forEach(reportAnchors);
    foldedAcrossFiles(brokenLinks).forEach(reportLinks);
  },
  examples: {
    valid: [
      {
        title: "A folder that a command makes",
        more: "```sh\nmkdir -p {baseDir}/cache\ncat {baseDir}/cache/ports.csv\n```",
      },
      {
        title: "A file of the plugin whose whole path is given too",
        more: "Read `references/ports.md`, at `${CLAUDE_PLUGIN_ROOT}/references/ports.md`.",
        files: { "../../references/ports.md": "", "../../.claude-plugin/plugin.json": "{}" },
      },
      { title: "A script that a step makes", more: "1. Create `scripts/tides.sh`.\n2. Run `scripts/tides.sh`." },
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
      { title: "A remark after a wiki's link", more: "Related: [[moon-phase]](optional)." },
      { title: "A language after a name in brackets", more: "Ask [the pilot](EN) or [the harbour master](zh-CN)." },
      { title: "A link that is struck out", more: "~~See [the old ports](ports.md).~~ The list is gone." },
      { title: "A word that stands for any target", more: "Each entry reads [port](file)." },
      {
        title: "Several files of another skill",
        more: "Find the charts skill. Read its `references/depths.md` and `references/lights.md`.",
      },
      { title: "Words in place of an address", more: "Show each chart as ![海图](图片地址)." },
      {
        title: "A quoted example",
        more: "Example answer:\n\n> High water is at noon.\n>\n> From [Leith](ports/leith.md)",
      },
      {
        title: "A file that an earlier step makes",
        more: "```sh\ncp ~/ports.md ./references/ports.md\n```\n\nThen read `references/ports.md`.",
      },
      { title: "A footnote", more: "Heights are in metres[1](#fn:units)." },
      { title: "Another skill's file", more: "Depths belong to sea-charts (see its `references/depths.md`)." },
      {
        title: "A file of the skill that the line names",
        more: "For phases, load moon-phase and read `references/phases.md`.",
        siblings: [{ name: "moon-phase", files: { "references/phases.md": "# Phases" } }],
      },
      { title: "An anchor with an emoji", more: "See [below](#-⚠️-shoals).\n\n## Shoals" },
      {
        title: "A Japanese full stop after a path",
        more: "詳細は ${CLAUDE_SKILL_DIR}/ports.md。",
        files: { "ports.md": "# Ports" },
      },
      { title: "A heading's link to itself", more: "## [#](#heights-2) Heights" },
      { title: "A stand-in for any name", more: "Point to each guide as: see `references/topic.md`." },
      { title: "A stand-in for any script", more: "For help, run `python scripts/script_name.py --help`." },
      { title: "The same in capitals", more: "Each runs as `uv run ${CLAUDE_SKILL_DIR}/scripts/SCRIPT_NAME.py`." },
      { title: "A sample citation", more: "Cite code as [boat.ts:4-9](src/boat.ts#L4-L9) or [file.py](file.py)." },
      { title: "A script in a folder of the project", more: "Run `cd harbour && bash scripts/deploy.sh`." },
      { title: "A script that is said to be the project's", more: "Run `scripts/tides.py --all`\n(repo root)." },
      { title: "A setting named baseDir", more: "Take `baseDir` from the plan, and read `{baseDir}/routes.ts`." },
      { title: "Quoted wording", more: 'End each log with "For depths, see [the chart](chart.md)".' },
      { title: "An address after a blank", more: "See [the almanac](< https://example.com/almanac>)." },
      {
        title: "A sample that a fence inside it ends early",
        more: "```markdown\n```sh\ntides\n```\n\n[Monday](monday.md)\n```",
      },
      {
        title: "A sample with a bare fence inside it",
        more: "```markdown\nOutput:\n```\nnoon\n```\nRun:\n```sh\ntides\n```\n\n[Monday](monday.md)\n```\n\nThat is all.",
      },
      { title: "A link with stand-ins for names", more: "Reply with [the log](logs/boat-name/filename.md)." },
      { title: "In a sample of another skill", more: "```markdown\nRun `python {baseDir}/scripts/moon.py`.\n```" },
      { title: "A folder for results", more: "Charts are saved in `${CLAUDE_SKILL_DIR}/charts/`." },
      { title: "A stand-in in brackets", more: "The result: {baseDir}/charts/[harbour].svg" },
      { title: "A virtual environment", more: "```sh\n{baseDir}/.venv/bin/python -m tides\n```" },
      {
        title: "A file that the skill can do without",
        more: "Read `references/colours.md`. If it does not exist, use the default colours.",
      },
      { title: "A file that may be absent", more: "Run `scripts/tides.py` (if it exists)." },
      {
        title: "Files that are said to be in another skill",
        more: "Read `references/depths.md` (in the charts skill).\n\nSee the moon skill > `references/phases.md`.",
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
      { title: "A formula", more: "The height is H[port](t), in metres." },
      { title: "A line of the project's code", more: "Cite it as [Boat](src/boat.ts:4)." },
    ],
    invalid: [
      {
        title: "A step that makes something with the script",
        more: "Generate the report with the script at `scripts/report.py`. Run `scripts/report.py`.",
        files: { "scripts/tides.py": "" },
        marks: "scripts/report.py",
        severity: "warning",
      },
      {
        title: "A guide about templates",
        more: "Follow [the guide](references/charts.md).",
        files: { "references/charts.md": "# Working with chart templates\n\nSee [the log](log.md)." },
        marks: "log.md",
        severity: "warning",
      },
      {
        title: "A page with a site's frontmatter",
        more: "Read [the ports](references/ports.md).",
        files: { "references/ports.md": "---\nsidebar_position: 4\n---\nSee [berths](./berths.md)." },
        marks: "./berths.md",
        severity: "suggestion",
      },
      {
        title: "A model of a document that the agent writes",
        more: "Follow [the model](references/report.md).",
        files: { "references/report.md": "# Report template\n\nSee [the log](log.md)." },
        marks: "log.md",
        severity: "suggestion",
      },
      {
        title: "A script of the workspace in which the agent works",
        path: "skills/tide-table/SKILL.md",
        more: "Run `scripts/tides.py`.",
        files: { "../../SOUL.md": "# Pilot", "../../scripts/tides.py": "" },
        marks: "scripts/tides.py",
        severity: "suggestion",
      },
      {
        title: "A script that stays behind in a plain collection",
        path: "skills/tide-table/SKILL.md",
        more: "Run `scripts/tides.py`.",
        files: { "../../scripts/tides.py": "" },
        marks: "scripts/tides.py",
        severity: "warning",
      },
      {
        title: "A script of the skill around this one",
        path: "skills/sea/parts/tide-table/SKILL.md",
        more: "Run `scripts/tides.py`.",
        files: { "../../SKILL.md": "", "../../scripts/tides.py": "" },
        marks: "scripts/tides.py",
        severity: "suggestion",
      },
      { title: "A line of a bundled script", more: "See [it](scripts/tides.py#L4).", marks: "scripts/tides.py#L4" },
      {
        title: "A script after a change into the skill's folder",
        more: "Run `cd skills/tide-table && bash scripts/deploy.sh`.",
        marks: "scripts/deploy.sh",
        severity: "warning",
      },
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
        severity: "suggestion",
      },
      {
        title: "A whole folder is missing",
        more: "See [a](ports/leith.md), [b](ports/oban.md), [c](ports/wick.md) and [d](ports/ayr.md).",
        marks: "ports/leith.md",
        says: "Its folder is missing too. The file has 3 more",
      },
      {
        title: "Several files of a folder that is there",
        more: "See [a](ports/leith.md), [b](ports/oban.md), [c](ports/wick.md) and [d](ports/ayr.md).",
        files: { "ports/troon.md": "# Troon" },
        marks: ["ports/leith.md", "ports/oban.md", "ports/wick.md", "ports/ayr.md"],
      },
      {
        title: "A project's own skill that links from the project's root",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "See [ports](docs/ports.md).",
        files: { "../../../docs/ports.md": "# Ports" },
        marks: "docs/ports.md",
        severity: "suggestion",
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
        title: "A path that is said to be in this very skill",
        more: "Read `references/depths.md` in the tide-table skill.",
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
        title: "A file of a plugin that only a marketplace declares",
        path: "sea/skills/tide-table/SKILL.md",
        more: "Run {baseDir}/tides.sh.",
        repository: {
          "sea/tides.sh": "",
          ".claude-plugin/marketplace.json": '{ "plugins": [{ "name": "sea", "source": "./sea" }] }',
        },
        marks: "{baseDir}/tides.sh",
        says: "CLAUDE_PLUGIN_ROOT",
      },
      {
        title: "A file of a plugin, in a skill that only its maintainers load",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Run {baseDir}/tides.sh.",
        repository: { "tides.sh": "", ".claude-plugin/plugin.json": "{}" },
        marks: "{baseDir}/tides.sh",
        says: "correct the path",
      },
      {
        title: "A script of the plugin, by its path from there",
        more: "Run `python scripts/tides.py`.",
        files: { "../../scripts/tides.py": "", "../../.claude-plugin/plugin.json": "{}" },
        marks: "scripts/tides.py",
        says: "CLAUDE_PLUGIN_ROOT",
        severity: "warning",
      },
      {
        title: "A skill of another group, as if it lay beside this one",
        path: "skills/sea/tide-table/SKILL.md",
        more: "See [the charts](../charts/SKILL.md).",
        repository: { ".git/HEAD": "", "skills/land/charts/SKILL.md": "" },
        marks: "../charts/SKILL.md",
        says: "side by side. Here the file is ../../land/charts/SKILL.md",
        severity: "suggestion",
      },
      {
        title: "A skill that was put away",
        path: "skills/tide-table/SKILL.md",
        more: "See [the charts](../charts/SKILL.md).",
        repository: { ".git/HEAD": "", "skills/archive/charts/SKILL.md": "", "docs/charts/SKILL.md": "" },
        marks: "../charts/SKILL.md",
        severity: "error",
      },
      {
        title: "A skill of another group in a plugin, which keeps its groups",
        path: "skills/sea/tide-table/SKILL.md",
        more: "See [the charts](../charts/SKILL.md).",
        repository: { ".git/HEAD": "", ".claude-plugin/plugin.json": "{}", "skills/land/charts/SKILL.md": "" },
        marks: "../charts/SKILL.md",
        severity: "error",
      },
      {
        title: "A link without its .md",
        more: "See [the ports](references/ports).",
        files: { "references/ports.md": "# Ports" },
        marks: "references/ports",
        says: "Did you mean references/ports.md?",
      },
      {
        title: "A script to run",
        more: "Run `python scripts/tides.py --day 3`.",
        marks: "scripts/tides.py",
        severity: "warning",
      },
      {
        title: "A script that may be the project's",
        more: "Run `./scripts/lint.sh` before you commit.",
        marks: "./scripts/lint.sh",
        severity: "suggestion",
      },
      {
        title: "A link in a page of copied documentation",
        files: { "references/almanac/start.md": "See [depths](depths.md)." },
        marks: "depths.md",
        severity: "suggestion",
      },
      {
        title: "A link in a page that says where it was copied from",
        more: "See [the almanac](references/almanac.md).",
        files: { "references/almanac.md": "---\nsource: https://example.com/almanac\n---\nSee [depths](depths.md)." },
        marks: "depths.md",
        severity: "suggestion",
      },
      {
        title: "A link in a page that only credits its source",
        files: { "references/almanac.md": "Source: https://example.com/almanac\n\nSee [depths](depths.md)." },
        marks: "depths.md",
        severity: "warning",
      },
      {
        title: "A picture in a supporting file",
        files: { "references/ports.md": "![The quay](quay.png)" },
        marks: "quay.png",
        severity: "suggestion",
      },
      {
        title: "A picture and a page in a supporting file",
        files: { "references/ports.md": "![The quay](quay.png) See [depths](depths.md)." },
        marks: "quay.png",
        severity: "warning",
      },
      {
        title: "A link between a sample and a block of output",
        more: "```markdown\n# Log\n```\n\nSee [ports](ports.md).\n\n```\nnoon\n```",
        marks: "ports.md",
      },
      {
        title: "A dead anchor",
        more: "See [the table](#tide-tables).",
        marks: "#tide-tables",
        says: "#tide-table?",
        severity: "warning",
      },
      {
        title: "A dead anchor in a supporting file",
        files: { "references/ports.md": "- [Leith](#leith)\n\n## Oban" },
        marks: "#leith",
        severity: "warning",
      },
      { title: "A link to a file without an extension", more: "See [the terms](NOTICE).", marks: "NOTICE" },
      {
        title: "An anchor that leaves out the end of its heading",
        more: "See [shoals](#shoals).\n\n## Shoals (north coast)",
        marks: "#shoals",
        says: "#shoals-north-coast?",
        severity: "warning",
      },
      {
        title: "An anchor whose heading is in a code block",
        more: "See [the log](#log).\n\n```markdown\n## Log\n```",
        marks: "#log",
        says: "inside a code block",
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
      {
        title: "In a README from another project",
        files: { "references/upstream-README.md": "See [the design](DESIGN.md)." },
        marks: "DESIGN.md",
        severity: "suggestion",
      },
      { title: "A link with no blank before it", more: "See[ports](references).", marks: "references" },
      {
        title: "In a README that SKILL.md names",
        more: "Read references/readme-db.md first.",
        files: { "references/readme-db.md": "See [the design](DESIGN.md)." },
        marks: "DESIGN.md",
        severity: "warning",
      },
    ],
  },
});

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
