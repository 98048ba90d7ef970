import { expect, test } from "vitest";
import { allFindings, applyFixes, check, definePack, defineRule, edit, memoryTree } from "../src/index.js";

const fileOf = (yaml) => `---\n${yaml}\n---\nBody.\n`;

/** The file after a rule's fix, or undefined where no fix is offered. */
function fixed(text, key, value) {
  const rule = defineRule({
    name: "sets",
    severity: "error",
    summary: "Sets a field.",
    needs: "text",
    messages: { unset: () => "Unset." },
    check({ skill, report }) {
      const edits = value === undefined ? edit.removeField(skill, key) : edit.setField(skill, key, value);
      report("unset", skill.at, {}, { fix: { safety: "safe", title: "Set it", edits } });
    },
  });
  const result = check(memoryTree({ "x/SKILL.md": text }), { packs: [definePack({ name: "own", rules: [rule] })] });
  const { fix } = allFindings(result).find((finding) => finding.rule === "own/sets");
  return fix && applyFixes(text, [fix]).text;
}

const OWNER = ["metadata", "owner"];

test.each([
  ["a: 1.10 # kept\n# also", "b", "x", "a: 1.10 # kept\n# also\nb: x"],
  ["'a': old # why\nb: 007", "a", "new: one", `'a': "new: one" # why\nb: 007`],
  ["a: # why\nb: 1", "a", true, "a: true # why\nb: 1"],
  ["a: >- # why\n  one\n  two\n\nb: 1", "a", "x", "a: x # why\n\nb: 1"],
  ["a: | # why\n  # text\nb: 1", "a", ["x"], "a: # why\n  - x\nb: 1"],
  ["a: 'x # text\n  y'", "a", "z", "a: z"],
  ["a:\n- x\n- y\nb: 1", "a", "yes", 'a: "yes"\nb: 1'],
  ["a: 1 # why", "a", "x\n---\n#y", 'a: "x\\n---\\n#y" # why'],
  ["  a: 1", "b", { c: "1.0" }, '  a: 1\n  b:\n    c: "1.0"'],
  ["a: 1", OWNER, "x", "a: 1\nmetadata:\n  owner: x"],
  ["metadata: # why\na: 1", OWNER, "x", "metadata:\n  owner: x # why\na: 1"],
  ["metadata:\n    v: 1 # why\n# next\na: 1", OWNER, "x", "metadata:\n    v: 1 # why\n    owner: x\n# next\na: 1"],
  ["metadata:\n  v: |\n    text\na: 1", OWNER, "x", "metadata:\n  v: |\n    text\n  owner: x\na: 1"],
  ["metadata:\n  owner: old # why\n  v: 1", OWNER, "x", "metadata:\n  owner: x # why\n  v: 1"],
  ["metadata: { v: 1 } # why", OWNER, "x, y", 'metadata: { v: 1, owner: "x, y" } # why'],
  ["metadata: {}", OWNER, "x", "metadata: {owner: x}"],
  ["metadata: { owner: old, v: 1 }", OWNER, ["x"], "metadata: { owner: [ x ], v: 1 }"],
  ["{ a: 1 }", "b", 2, "{ a: 1, b: 2 }"],
  ["a: &x 1\nb: *x", "b", 2, "a: &x 1\nb: 2"],
  ["a: 1", "__proto__", 2, "a: 1\n__proto__: 2"],
  ["a: |\n  text\n# kept\nb: 1", "a", undefined, "# kept\nb: 1"],
  ["metadata:\n  owner: x # why\n  v: 1", OWNER, undefined, "metadata:\n  v: 1"],
  ["metadata:\n  owner: x", OWNER, undefined, "metadata: {}"],
  ["metadata: { owner: x, v: 1 }", OWNER, undefined, "metadata: { v: 1 }"],
  ["metadata: { v: 1, owner: x }", OWNER, undefined, "metadata: { v: 1 }"],
])("in %j, sets %j to %j", (before, key, value, after) => {
  const savings = [(text) => text, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`];
  for (const saved of savings) expect(fixed(saved(fileOf(before)), key, value)).toBe(saved(fileOf(after)));
});

test.each([
  ["an anchor that another field uses", fileOf("a: &x 1\nb: *x"), "a", 2],
  ["a mapping that another field shares", fileOf("metadata: &x\n  v: 1\nb: *x"), OWNER, "x"],
  ["an alias of a mapping", fileOf("b: &x\n  v: 1\nmetadata: *x"), OWNER, "x"],
  ["a string in the way", fileOf("metadata: text"), OWNER, "x"],
  ["a repeated key", fileOf("a: 1\na: 2"), "a", 3],
  ["invalid YAML", fileOf("a: b: c"), "d", 1],
  ["no frontmatter", "Body.\n", "a", 1],
  ["nothing to remove", fileOf("a: 1"), OWNER, undefined],
  ["no key", fileOf("a: 1"), [], 1],
])("offers no fix for %s", (_, text, key, value) => {
  expect(fixed(text, key, value)).toBeUndefined();
});
