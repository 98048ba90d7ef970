import { readerOfField } from "@skillcheck/core";
import { skillOf } from "@skillcheck/testing";
import { expect, test } from "vitest";

const readerAmong = (files, root = "README.md") =>
  readerOfField(skillOf({ path: "skills/tide-table/SKILL.md", repository: { [root]: "", ...files } }), "coast");
const opening = (code) => `# Reads the frontmatter of each SKILL.md\n${code}`;

test.each([
  ["scripts/index.js", "const coast = fm?.coast ?? [];"],
  ["scripts/index.js", "const coast = fm.attributes.coast;"],
  ["scripts/index.py", "coast = frontmatter.get('coast')"],
  ["tools/index.rb", 'coast = front_matter["coast"]'],
  ["scripts/index.ts", 'const coast = frontField(text, "coast");'],
  ["scripts/index.py", 'coast = fields.get("metadata", {}).get("coast")'],
  ["bin/index.sh", "grep '^coast:' \"$file\""],
  ["scripts/index.py", 'if line.startswith("coast:"):'],
  ["internal/skill/types.go", 'Coast string `yaml:"coast,omitempty"`'],
  ["internal/skill/loader.go", 'case "coast":'],
  ["cli/lib/skill-check.js", "const REQUIRED_FIELDS = ['name', 'description', 'coast'];"],
  ["scripts/validate.sh", "REQUIRED_KEYS=(name description coast)"],
  ["src/skills.rs", "coast: meta.coast,"],
])("%s reads a field with %s", (path, code) => {
  expect(readerAmong({ [path]: opening(code) })).toBe(path);
});

test.each([
  ["a program that never opens a skill", { "scripts/blog.js": "console.log(fm.coast);" }],
  ["a vague name outside a loader", { "scripts/release.js": opening("console.log(data.coast);") }],
  ["a list of something else", { "scripts/index.js": opening('const required = ["port", "coast"];') }],
  ["a plain word in quotes", { "scripts/index.js": opening('print("coast");') }],
  ["a longer name", { "scripts/index.js": opening("console.log(fm.coastline);") }],
  ["a method", { "scripts/index.js": opening("fm.coast();") }],
  ["a test", { "tests/skills.py": opening("fm.coast"), "scripts/smoke-test.sh": opening("grep ^coast:") }],
  ["a document", { "docs/skills.md": opening("fm.coast") }],
  ["a dependency", { "node_modules/skills/index.js": opening("fm.coast") }],
  ["another skill's script", { "skills/lint/SKILL.md": "", "skills/lint/scripts/lint.py": opening("fm.coast") }],
  ["another repository", { "other/.git/HEAD": "", "other/scripts/index.js": opening("fm.coast") }],
])("%s is no reader", (_, repository) => {
  expect(readerAmong(repository)).toBeUndefined();
});

test("a loader need not name SKILL.md", () => {
  const path = "src/skills/status.ts";
  expect(readerAmong({ [path]: "show(entry.frontmatter.coast);" })).toBe(path);
});

test("a name of several words is read wherever code about frontmatter quotes it", () => {
  const repository = { "README.md": "", "scripts/route.py": opening('KEY = "tide_source"') };
  const skill = skillOf({ path: "skills/tide-table/SKILL.md", repository });
  expect(readerOfField(skill, "tide_source")).toBe("scripts/route.py");
});

test("the repository is told by its .git or, in a download, by its README", () => {
  const files = { "scripts/index.js": opening("fm.coast") };
  expect(readerAmong(files, ".git/HEAD")).toBe("scripts/index.js");
  expect(readerAmong(files, "notes.txt")).toBeUndefined();
});
