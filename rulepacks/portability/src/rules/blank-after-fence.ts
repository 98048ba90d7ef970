import { defineRule, edit } from "@skillcheck/core";
import { problemsOf } from "../assessment.js";
import { MEASURED } from "../wording.js";

const fenced = (opening: string, closing: string): Uint8Array =>
  new TextEncoder().encode(`${opening}\nname: tide-table\ndescription: Prints tides.\n${closing}\nTides\n`);

export const blankAfterFence = defineRule({
  name: "blank-after-fence",
  severity: "warning",
  summary: "The line that opens the frontmatter ends with its three hyphens.",
  why: "The skills installer finds no frontmatter where a blank or a tab follows the opening ---, and drops the skill.",
  help: "Remove the blanks at the end of line 1.",
  source: MEASURED,
  needs: "text",
  fixes: ["safe"],
  messages: { blank: () => "A blank follows the opening ---." },
  check(context) {
    for (const problem of problemsOf(context, "fence-blank")) {
      context.report(
        "blank",
        problem,
        {},
        { fix: { safety: "safe", title: "Remove the blanks", edits: [edit.remove(problem)] } },
      );
    }
  },
  examples: {
    valid: [{ title: "A blank after the closing line, which no host minds", content: fenced("---", "--- ") }],
    invalid: [
      {
        title: "A blank and a tab",
        content: fenced("--- \t", "---"),
        marks: " \t",
        fixed: { content: fenced("---", "---") },
      },
    ],
  },
});
