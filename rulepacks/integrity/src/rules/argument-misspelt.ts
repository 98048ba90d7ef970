import { argumentNamesOf } from "@skillcheck/analysis";
import { contains, defineRule, edit, nearMiss, quote } from "@skillcheck/core";
import { groupedBy } from "../lines.js";

const PLACEHOLDER = /(?<!\\)\$[A-Za-z]\w{2,}(?:-\w+)*/;

export const argumentMisspelt = defineRule({
  name: "argument-misspelt",
  severity: "warning",
  summary: "A named argument is spelt as it is declared.",
  why: "Claude Code replaces only the names in the arguments field. Any other spelling reaches the model without the user's value.",
  source: "Claude Code's documentation of skills",
  appliesTo: ["skill", "command"],
  fixes: ["unsafe"],
  messages: {
    misspelt: ({ written, meant }: { written: string; meant: string }) => ({
      message: `${quote(written)} is not replaced, since arguments declares ${quote(meant)}.`,
      help: `Write $${meant}.`,
    }),
  },
  check({ skill, report }) {
    const declared = argumentNamesOf(skill);
    if (declared.length === 0) return;
    for (const uses of groupedBy(skill.body.passage.findAll(PLACEHOLDER), ({ text }) => text)) {
      const [first] = uses;
      const name = first.text.slice(1);
      if (name === "ARGUMENTS" || declared.some((known) => `${name}-`.startsWith(`${known}-`))) continue;
      if (name === name.toUpperCase() && skill.body.codeBlocks.some(({ content }) => contains(content, first)))
        continue;
      const meant = nearMiss(name, declared);
      const assignment = new RegExp(String.raw`\b${name} ?=|\b(?:for|read(?: -\w+)?) ${name}\b`);
      if (meant === undefined || assignment.test(skill.body.text)) continue;
      const edits = uses.map((use) => edit.replace(use, `$${meant}`));
      report(
        "misspelt",
        first,
        { written: first.text, meant },
        { fix: { safety: "unsafe", title: `Write $${meant}`, edits } },
      );
    }
  },
  examples: {
    valid: [
      { title: "As declared", fields: "arguments: harbour", more: "Look up $harbour, and save $harbour-tides." },
      { title: "Capitals in a block of code", fields: "arguments: image", more: "```sh\ndocker run $IMAGE\n```" },
      { title: "A shell's own variable", fields: "arguments: port", more: "```sh\nPORT=$port\necho $PORT\n```" },
    ],
    invalid: [
      {
        title: "Another spelling",
        fields: "arguments: harbour",
        more: "Look up $harbor, then print $harbor.",
        marks: "$harbor",
        fixed: { more: "Look up $harbour, then print $harbour." },
      },
    ],
  },
});
