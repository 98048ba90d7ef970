import { skillOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { isRunBySkill, roleOf, roleOfPath } from "../src/index.js";

test.each([
  ["main", "SKILL.md"],
  ["reference", "forms.md references/api.md references/schema.json references/test-plan.md"],
  ["script", "scripts/a.py tool.go lib/a.rb Makefile scripts/fill_template.py scripts/latest.sh"],
  ["test", "tests/a.py scripts/a.test.ts a_test.go scripts/a.bats fixtures/a.md scripts/test_a.py"],
  ["evaluation", "evals/evals.json evals/tests/a.py"],
  ["asset", "assets/a.js logo.png report-template.md code-examples/a.py references/a.py a.min.js .env.example"],
  ["hook", "hooks/hooks.json hooks/guard.sh"],
  ["manifest", "package.json scripts/requirements.txt agents/openai.yaml"],
])("paths in the role %s", (role, paths) => {
  expect(paths.split(" ").filter((path) => roleOfPath(path) !== role)).toEqual([]);
});

test("the content settles what a path leaves open", () => {
  const skill = skillOf({
    more: "Run `assets/setup.sh`.",
    files: {
      "assets/setup.sh": "",
      "bin/tool": "#!/usr/bin/env ruby\n",
      "scripts/test_connection.py": "print(1)",
      "scripts/test_sum.py": "def test_sum(): pass",
    },
  });
  expect(skill.files.map((file) => roleOf(skill, file))).toEqual(["main", "script", "script", "script", "test"]);
});

describe("isRunBySkill", () => {
  const isRun = (sketch) => {
    const skill = skillOf({ ...sketch, files: { "tests/a.py": "", ...sketch.files } });
    return isRunBySkill(skill, skill.file("tests/a.py"));
  };

  test.each([
    ["SKILL.md", { more: "Run `python3 tests/a.py` first." }],
    ["a reference", { files: { "references/setup.md": "```sh\n./tests/a.py\n```" } }],
    ["a package script", { files: { "package.json": '{ "scripts": { "postinstall": "python tests/a.py" } }' } }],
    ["an order in prose", { more: "Then execute tests/a.py." }],
    ["a hook", { files: { "hooks/hooks.json": '{ "command": "python3", "args": ["tests/a.py"] }' } }],
    ["a pipe", { files: { "go.sh": "cat tests/a.py | python" } }],
    ["a module's name", { files: { "go.sh": "python -m tests.a" } }],
    ["a glob", { files: { "go.sh": 'for each in tests/*.py; do python "$each"; done' } }],
    ["a Makefile", { files: { Makefile: "all:\n\tpython tests/a.py" } }],
    ["code in a fence", { more: "```python\nimport tests.a\n```" }],
    ["an import", { files: { "scripts/go.py": "from tests import a" } }],
    ["a test that is run", { more: "Run `tests/b.sh`.", files: { "tests/b.sh": 'python "$(dirname "$0")/a.py"' } }],
  ])("follows %s", (_by, sketch) => expect(isRun(sketch)).toBe(true));

  test.each([
    ["a mention", { more: "The tests are in `tests/a.py`." }],
    ["a message", { files: { "go.sh": 'echo "see tests/a.py"' } }],
    ["a comment", { files: { "scripts/go.sh": "# python tests/a.py" } }],
    ["a test that nothing runs", { files: { "tests/b.sh": "python tests/a.py" } }],
  ])("does not follow %s", (_by, sketch) => expect(isRun(sketch)).toBe(false));
});
