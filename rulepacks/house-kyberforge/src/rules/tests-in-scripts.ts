import { roleOf } from "@skillcheck/analysis";
import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const testsInScripts = defineRule({
  name: "tests-in-scripts",
  severity: "error",
  summary: "Tests are kept out of scripts/.",
  why: "An agent takes whatever is in scripts/ for a tool that it may run.",
  help: "Move them to tests/.",
  ...houseStyle("file-structure"),
  needs: "folder",
  supersedes: ["best-practices/unused-file"],
  messages: {
    misplaced: ({ path, more }: { path: string; more: number }) =>
      more === 0
        ? `${quote(path)} is a test among the scripts.`
        : `${quote(path)} and ${more} more are tests among the scripts.`,
  },
  check({ skill, report }) {
    const [first, ...others] = skill.supportingFiles.filter(
      (file) => file.path.startsWith("scripts/") && roleOf(skill, file) === "test",
    );
    if (first) report("misplaced", first, { path: first.path, more: others.length }, { figure: others.length + 1 });
  },
  examples: {
    valid: [
      { title: "Tests in their folder", files: { "tests/test_tides.py": "assert True" } },
      { title: "A tool that tests something", files: { "scripts/test_connection.py": 'print("The gauge answers.")' } },
    ],
    invalid: [
      { title: "pytest", files: { "scripts/test_tides.py": "def test_sum():\n    assert 1" }, marks: "" },
      { title: "Named after a script", files: { "scripts/tides.sh": "", "scripts/test-tides.sh": "" }, marks: "" },
      { title: "Several", files: { "scripts/tides.test.js": "", "scripts/tides.bats": "" }, marks: "", says: "1 more" },
    ],
  },
});
