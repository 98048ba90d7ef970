import { defineRule } from "@skillcheck/core";
import { problemsOf } from "../assessment.js";
import { MEASURED } from "../wording.js";

export const hyphensInFrontmatter = defineRule({
  name: "hyphens-in-frontmatter",
  severity: "warning",
  summary: "No --- inside the frontmatter costs the skill its description.",
  why: "Claude Code ends the frontmatter at the first three hyphens, even between quotes or in a comment. Codex ends it at an indented line of them.",
  help: "Use a dash (—) or fewer hyphens.",
  source: MEASURED,
  appliesTo: ["skill", "command"],
  needs: "text",
  messages: { early: () => "These hyphens are taken for the end of the frontmatter." },
  check(context) {
    for (const problem of problemsOf(context, "hyphens")) context.report("early", problem);
  },
  examples: {
    valid: [
      { title: "Two hyphens", description: "Prints tides -- high and low." },
      { title: "A rule in the body", more: "---" },
    ],
    invalid: [
      { title: "In the description", description: "Prints tides --- high and low.", marks: "---" },
      { title: "Between quotes in a later field", fields: 'license: "MIT --- see the file"', marks: "---" },
    ],
  },
});
