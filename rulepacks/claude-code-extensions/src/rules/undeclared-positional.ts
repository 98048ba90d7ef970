import { defineRule, plural } from "@skillcheck/core";
import { SKILLS_DOCS } from "../sources.js";
import { positionalsOf } from "../substitutions.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

export const undeclaredPositional = defineRule({
  name: "undeclared-positional",
  severity: "warning",
  summary: "$0 to $9 appear only in a skill that declares arguments.",
  why: "They do not stay literal. Whenever the skill is invoked with enough words, Claude Code writes one of them over each, in a price, an awk program or a SQL query too.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    overwritten: ({ written, others }: { written: string; others: number }) => ({
      message: `Claude Code replaces ${written} with the skill's ${ORDINALS[Number(written.slice(1))]} argument${
        others > 0 ? `, and does the like in ${plural(others, "more place")}` : ""
      }.`,
      help: `To keep it as text, write \\${written} or move it to a supporting file. If it is meant as an argument, add argument-hint.`,
    }),
  },
  check({ skill, report }) {
    if (skill.field("arguments") || skill.field("argument-hint")) return;
    const [first, ...others] = positionalsOf(skill);
    if (first) report("overwritten", first, { written: first.text, others: others.length });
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
      { title: "Two backslashes", more: "A chart costs \\\\$2.", marks: "$2" },
      { title: "A command", path: ".claude/commands/tides.md", content: "Print the tides of $1.\n", marks: "$1" },
    ],
  },
});
