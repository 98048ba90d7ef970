import { contains, defineRule, plural, quote, type Match, type Skill } from "@skillcheck/core";
import { isLikelyLoaded } from "../audience.js";
import { findHarmful, isSum } from "../positional-harm.js";
import { SKILLS_DOCS } from "../sources.js";
import { positionalsOf } from "../substitutions.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const AWK_FIELD = /\b(?:awk|print)\b[^\n]*$/;
const FINDS_FOLDER = /\b(?:dirname|realpath|readlink -f) "?$/;
const SAID_TO_BE_ARGUMENT = /\b(?:arg(?:ument)?s?|param(?:eter)?s?)\b/i;

interface Overwritten {
  readonly written: string;
  readonly others: number;
  /** The text around a later place, where the warning is owed to that one. */
  readonly worst: string | undefined;
  readonly isMild: boolean;
  /** As in `dirname "$0"`, which finds no script's folder in a command that the agent runs. */
  readonly meansOwnFolder: boolean;
}

function textAround({ before, text, after }: Match): string {
  const lead = /(?<!\S)[^\n]{0,30}$/.exec(before)?.[0] ?? "";
  const rest = /^[^\n]{0,20}(?!\S)/.exec(after)?.[0] ?? "";
  return `${lead}${text}${rest}`.trim();
}

/** A text that counts from `$0`, and shows that it means an argument by it, knows how they are filled in. */
function countsFromZero(skill: Skill, places: readonly Match[]): boolean {
  return places.some((place) => {
    if (place.text !== "$0" || isSum(place)) return false;
    if (skill.body.codeBlocks.some(({ content }) => contains(content, place))) return false;
    const isAloneInCode = place.before.endsWith("`") && place.after.startsWith("`");
    return skill.kind === "command" || isAloneInCode || SAID_TO_BE_ARGUMENT.test(skill.main.linesAround(place.at).text);
  });
}

export const undeclaredPositional = defineRule({
  name: "undeclared-positional",
  severity: "warning",
  summary: "$0 to $9 appear only in a skill that declares arguments.",
  why: "They do not stay literal. Whenever the skill is invoked with enough words, Claude Code writes one of them over each, in a price, an awk program or a SQL query too. It is a warning where a call of up to five words changes a shell command, or one of up to two changes the skill's own statements. It is a suggestion in an example, a quotation, a heading or other code, where the text plainly means its arguments and counts them from $0, and in a skill that Claude Code is unlikely to load: a part of another skill, one that belongs to another agent's project, or one that its README offers for another host alone.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    overwritten: ({ written, others, worst, isMild, meansOwnFolder }: Overwritten) => ({
      message: `Claude Code replaces ${written} with the skill's ${ORDINALS[Number(written.slice(1))]} argument${
        others > 0 ? `, and does the like in ${plural(others, "more place")}` : ""
      }${worst === undefined ? "" : `, as in ${quote(worst)}`}.`,
      help: meansOwnFolder
        ? "For the skill's own folder, write ${CLAUDE_SKILL_DIR}."
        : `To keep it as text, write \\${written} or move it to a supporting file. If it is meant as an argument, count from $0 and add argument-hint.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    if (skill.field("arguments") || skill.field("argument-hint")) return;
    const places = positionalsOf(skill);
    const [first, ...others] = places;
    if (!first) return;
    const isMeant = countsFromZero(skill, places) && !places.some((it) => isSum(it) || AWK_FIELD.test(it.before));
    const harmful = isMeant || !isLikelyLoaded(skill) ? undefined : findHarmful(skill, places);
    const worst = harmful && harmful !== first ? textAround(harmful) : undefined;
    const meansOwnFolder = places.every(({ text, before }) => text === "$0" && FINDS_FOLDER.test(before));
    report("overwritten", first, {
      written: first.text,
      others: others.length,
      worst,
      isMild: !harmful,
      meansOwnFolder,
    });
  },
  examples: {
    valid: [
      { title: "Declared arguments", fields: 'argument-hint: "[harbour] [day]"', more: "Look up $0 on $1." },
      { title: "An escaped price", more: "A chart costs \\$4.50." },
      { title: "Sums that no argument reaches", more: "A berth costs $250, and a new pier $3M." },
    ],
    invalid: [
      {
        title: "In a collection for another host",
        path: "skills/tide-table/SKILL.md",
        more: "A berth costs $1.50 a foot.",
        repository: { "README.md": "# Sea skills for OpenCode" },
        marks: "$1",
        severity: "suggestion",
      },
      {
        title: "In a plugin for another host",
        path: "skills/tide-table/SKILL.md",
        more: "A berth costs $1.50 a foot.",
        repository: { "README.md": "# Sea\n\nAn [OpenClaw](https://example.com) plugin for sailors." },
        marks: "$1",
        severity: "suggestion",
      },
      {
        title: "Among the copies for another host",
        path: "sea/skills-codex/tide-table/SKILL.md",
        more: "A berth costs $1.50 a foot.",
        marks: "$1",
        severity: "suggestion",
      },
      {
        title: "In one that only shares a word with a host",
        path: "skills/tide-table/SKILL.md",
        more: "A berth costs $1.50 a foot.",
        repository: { "README.md": "# Cursor pagination skills" },
        marks: "$1",
        severity: "warning",
      },
      {
        title: "In one for any host",
        path: "skills/tide-table/SKILL.md",
        more: "A berth costs $1.50 a foot.",
        repository: { "README.md": "# Sea skills for OpenCode\n\nInstall with `npx skills add sea/tides`." },
        marks: "$1",
        severity: "warning",
      },
      { title: "A price", more: "A chart costs $1.50.", marks: "$1", says: "second", severity: "warning" },
      { title: "awk", more: "```bash\nawk '{ print $1, $2 }' tides.txt\n```", marks: "$1", says: "1 more place" },
      {
        title: "Arguments without a hint",
        more: "Look up the harbour `$0` on the day `$1`.",
        marks: "$0",
        severity: "suggestion",
      },
      {
        title: "A price beside an argument",
        more: "Look up `$0`. A chart costs $1.50.",
        marks: "$0",
        severity: "warning",
      },
      {
        title: "A sum in an example",
        more: "## Example\n\nThe berth came to $1,200.",
        marks: "$1",
        severity: "suggestion",
      },
      { title: "A sum after e.g.", more: "Give the total (e.g. $1,200).", marks: "$1", severity: "suggestion" },
      { title: "Two backslashes", more: "A chart costs \\\\$1.", marks: "$1" },
      { title: "A command", path: ".claude/commands/tides.md", content: "Print the tides of $1.\n", marks: "$1" },
      {
        title: "In a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        more: "Run `awk '{print $2}' tides.txt`.",
        marks: "$2",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        severity: "suggestion",
      },
      {
        title: "In a skill for Hermes Agent",
        fields: "metadata:\n  hermes:\n    tags: [sea]",
        more: "A chart costs $1.50.",
        marks: "$1",
        severity: "suggestion",
      },
      { title: "A word that few calls reach", more: "A berth costs $8 a night.", marks: "$8", severity: "suggestion" },
      {
        title: "Code that illustrates",
        more: "```sql\nSELECT * FROM tides WHERE port = $1\n```",
        marks: "$1",
        severity: "suggestion",
      },
      {
        title: "A command after a quotation",
        more: "Say \"a chart is $2\".\n\n```sh\nawk '{ print $1 }' tides.txt\n```",
        marks: "$2",
        says: "print $1",
        severity: "warning",
      },
      {
        title: "In a project that shows no use of Claude Code",
        path: "skills/tide-table/SKILL.md",
        more: "A chart costs $1.50.",
        marks: "$1",
        repository: { "package.json": "{}", "README.md": "A harbour bot." },
        severity: "suggestion",
      },
      {
        title: "In one that does",
        path: "skills/tide-table/SKILL.md",
        more: "A chart costs $1.50.",
        marks: "$1",
        repository: { "package.json": "{}", "README.md": "My set-up for Claude Code." },
        severity: "warning",
      },
      {
        title: "In a part of another skill",
        path: "skills/sea/references/tide-table/SKILL.md",
        more: "A chart costs $1.50.",
        marks: "$1",
        files: { "../../SKILL.md": "---\nname: sea\n---\nRead the parts." },
        severity: "suggestion",
      },
      {
        title: "With another agent's settings",
        fields: "metadata:\n  harbourbot:\n    requires: { bins: [awk] }",
        more: "A chart costs $1.50.",
        marks: "$1",
        severity: "suggestion",
      },
      {
        title: "A shell's way to its own folder",
        more: '```sh\ncd "$(dirname "$0")"\n```',
        marks: "$0",
        says: "CLAUDE_SKILL_DIR",
      },
      {
        title: "In a collection whose README knows only another host",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\nawk '{print $1}' tides.txt\n```",
        repository: { "README.md": "# Pilot\n\nStart Hermes. Hermes asks claude-opus-4, and Hermes prints tides." },
        marks: "$1",
        severity: "suggestion",
      },
      {
        title: "In one that is tried on several hosts",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\nawk '{print $1}' tides.txt\n```",
        repository: { "README.md": "# Pilot\n\nPortable. Tested in Kiro, Codex, Windsurf and more." },
        marks: "$1",
        severity: "warning",
      },
    ],
  },
});
