import { defineRule, doubleQuote, isScalar, quote, spanning } from "@skillcheck/core";
import { MEASURED } from "../sources.js";

export const valueTruncated = defineRule({
  name: "value-truncated",
  severity: "warning",
  summary: "No ` #` cuts a description short.",
  why: "In an unquoted value, a blank and a # start a YAML comment. The skill loads, but no host sees the rest of the line.",
  help: "Put the whole value in double quotes. If it is a comment, move it to a line of its own.",
  source: MEASURED,
  appliesTo: ["skill", "command"],
  explains: ["value-truncated"],
  fixes: ["unsafe"],
  messages: {
    cut: ({ key, lost }: { key: string; lost: string }) =>
      `YAML reads the end of the ${key} as a comment, so hosts lose ${quote(lost)}.`,
  },
  check({ skill, report }) {
    for (const key of ["description", "when_to_use"]) {
      const value = skill.field(key)?.value;
      if (!value || !isScalar(value) || value.style !== "plain" || !value.comment) continue;
      if (/^#\s*(?:skillcheck|yamllint|prettier|cspell)\b/.test(value.comment.text)) continue;
      const edits = doubleQuote(skill.main.passage.within(spanning(value, value.comment)).trim());
      report(
        "cut",
        value.comment,
        { key, lost: value.comment.text },
        { fix: { safety: "unsafe", title: "Put the whole line in double quotes", edits } },
      );
    }
  },
  examples: {
    valid: [
      { title: "A # with no blank before it", description: "Prints tides from C# logs." },
      { title: "A # between quotes", description: '"Posts tides to #sailing."' },
      { title: "A comment on its own line", fields: "# reviewed in spring" },
    ],
    invalid: [
      {
        title: "A channel's name",
        description: "Posts tides to #sailing. Use when asked.",
        marks: "#sailing. Use when asked.",
        says: "#sailing",
        fixed: { description: '"Posts tides to #sailing. Use when asked."' },
      },
    ],
  },
});
