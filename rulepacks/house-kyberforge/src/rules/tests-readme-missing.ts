import { defineRule } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const testsReadmeMissing = defineRule({
  name: "tests-readme-missing",
  severity: "error",
  summary: "A tests folder has a README.",
  why: "Tests may lean on the repository around the skill, which an installed copy lacks. The README is where a reader learns that.",
  help: "In tests/README.md, say how to run the tests and what they need from the repository.",
  ...houseStyle("file-structure"),
  needs: "folder",
  messages: { missing: () => "tests/ has no README.md.", empty: () => "tests/README.md says nothing." },
  check({ skill, report }) {
    if (!skill.folders.includes("tests")) return;
    const readme = skill.file("tests/README.md");
    if (skill.resolve("tests/README.md").status !== "found") report("missing", skill.at);
    else if (readme?.text.split("\n").every((line) => line.trim() === "" || line.startsWith("#")))
      report("empty", readme);
  },
  examples: {
    valid: [
      { title: "A README", files: { "tests/tides.bats": "", "tests/README.md": "Needs the repository's bats." } },
    ],
    invalid: [
      { title: "None", files: { "tests/tides.bats": "" }, marks: "" },
      {
        title: "Only a title",
        files: { "tests/tides.bats": "", "tests/README.md": "# Tests" },
        marks: "",
        says: "nothing",
      },
    ],
  },
});
