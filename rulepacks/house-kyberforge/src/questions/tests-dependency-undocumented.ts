import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const testsDependencyUndocumented = defineQuestion({
  name: "tests-dependency-undocumented",
  severity: "error",
  summary: "The tests' README says what they need from the repository.",
  question:
    "Does tests/README.md say what the tests need from the repository around the skill, or that they need nothing?",
  why: "An installed skill has left its repository behind, and its tests then fail for no visible reason.",
  help: "Name the helpers, fixtures and tools outside the skill that the tests use.",
  ...houseStyle("file-structure"),
  needs: "text",
  passages({ skill }) {
    const readme = skill.file("tests/README.md");
    return readme?.text.trim() ? [readme.passage.trim()] : [];
  },
  examples: {
    valid: [{ title: "No tests" }],
    invalid: [{ title: "A README", files: { "tests/README.md": "Run bats." }, marks: "Run bats." }],
  },
});
