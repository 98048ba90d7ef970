import { contains, defineRule, ownLoaderOf, plural, type Match, type Skill } from "@skillcheck/core";
import { SKILLS_DOCS } from "../sources.js";
import { positionalsOf } from "../substitutions.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const AWK_FIELD = /\b(?:awk|print)\b[^\n]*$/;
const SAID_TO_BE_ARGUMENT = /\b(?:arg(?:ument)?s?|param(?:eter)?s?)\b/i;

const isSum = ({ after }: Match): boolean => /^[.,]\d|^\/(?:mo|month|year|day|hour)\b/.test(after);

const SHOWS_SAMPLES = /\b(?:examples?|samples?)\b/i;
const GIVEN_AS_EXAMPLE = /(?:\be\.g\.|\bexample\W{0,2}:)[^\n]{0,80}$/i;

/** A sum in an example or in sample output is made up, so little is lost with it. */
function isMadeUpSum({ body }: Skill, place: Match): boolean {
  if (!isSum(place)) return false;
  return (
    GIVEN_AS_EXAMPLE.test(place.before) ||
    body.sections.some(
      ({ title, depth, content }) => depth > 1 && SHOWS_SAMPLES.test(title) && contains(content, place),
    ) ||
    body.codeBlocks.some(
      ({ language, content }) => /^(?:|text|markdown|md)$/.test(language) && contains(content, place),
    )
  );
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
  why: "They do not stay literal. Whenever the skill is invoked with enough words, Claude Code writes one of them over each, in a price, an awk program or a SQL query too. Where the text plainly means its arguments, and counts them from $0, only the hint is lacking, and this is a suggestion. So it is where only the sums of an example or of sample output are hit, and in a skill that its own application loads.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    overwritten: ({ written, others, isMild }: { written: string; others: number; isMild: boolean }) => ({
      message: `Claude Code replaces ${written} with the skill's ${ORDINALS[Number(written.slice(1))]} argument${
        others > 0 ? `, and does the like in ${plural(others, "more place")}` : ""
      }.`,
      help: `To keep it as text, write \\${written} or move it to a supporting file. If it is meant as an argument, add argument-hint.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    if (skill.field("arguments") || skill.field("argument-hint")) return;
    const places = positionalsOf(skill);
    const [first, ...others] = places;
    if (!first) return;
    const isMeant = countsFromZero(skill, places) && !places.some((it) => isSum(it) || AWK_FIELD.test(it.before));
    const isMild = isMeant || places.every((place) => isMadeUpSum(skill, place)) || ownLoaderOf(skill) !== undefined;
    report("overwritten", first, { written: first.text, others: others.length, isMild });
  },
  examples: {
    valid: [
      { title: "Declared arguments", fields: 'argument-hint: "[harbour] [day]"', more: "Look up $0 on $1." },
      { title: "An escaped price", more: "A chart costs \\$4.50." },
      { title: "Sums that no argument reaches", more: "A berth costs $250, and a new pier $3M." },
    ],
    invalid: [
      { title: "A price", more: "A chart costs $4.50.", marks: "$4", says: "fifth" },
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
      { title: "Two backslashes", more: "A chart costs \\\\$2.", marks: "$2" },
      { title: "A command", path: ".claude/commands/tides.md", content: "Print the tides of $1.\n", marks: "$1" },
      {
        title: "In a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        more: "Run `awk '{print $2}' tides.txt`.",
        marks: "$2",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        severity: "suggestion",
      },
    ],
  },
});
