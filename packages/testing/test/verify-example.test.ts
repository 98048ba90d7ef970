import { definePack, defineRule, edit } from "@skillcheck/core";
import { expect, test } from "vitest";
import { markedText, testPack, verifyExample } from "../src/index.js";

function subject(check, more = {}) {
  const rule = defineRule({
    name: "ebb",
    severity: "warning",
    summary: "No ebb.",
    messages: { found: () => "Ebb." },
    check,
    ...more,
  });
  return { rule, pack: definePack({ name: "own", rules: [rule] }) };
}
const findsEbb = ({ skill, report }) => skill.body.passage.findAll("ebb").forEach((match) => report("found", match));
const fixesTo =
  (text) =>
  ({ skill, report }) =>
    skill.body.passage
      .findAll("ebb")
      .forEach((match) =>
        report("found", match, {}, { fix: { safety: "safe", title: "Mend", edits: [edit.replace(match, text)] } }),
      );
const EBB = { title: "Ebb", body: "ebb", marks: "ebb" };

test.each([
  ["a valid example that fires", subject(findsEbb), { title: "Ebb", body: "ebb" }, /marked text/],
  ["another place", subject(findsEbb), { ...EBB, marks: "flood" }, /marked text/],
  ["another severity", subject(findsEbb), { ...EBB, severity: "error" }, /severity/],
  ["other words", subject(findsEbb), { ...EBB, says: "flood" }, /does not say/],
  ["a crash", subject(() => JSON.parse("{")), EBB, /crashed/],
  ["an example that the rule never sees", subject(findsEbb), { title: "Bare", content: "ebb" }, /did not run/],
  [
    "a rule that minds line ends",
    subject(({ skill, report }) => skill.main.content.bytes.includes(13) && report("found", skill.at)),
    { title: "Clean" },
    /with CRLF/,
  ],
  [
    "a rule that minds a BOM",
    subject(({ skill, report }) => skill.main.content.hasBom && report("found", skill.at)),
    { title: "Clean" },
    /with a BOM/,
  ],
  [
    "a place past the end",
    subject(({ skill, report }) => report("found", { ...skill.at, start: 9000, end: 9001 })),
    { ...EBB, marks: "" },
    /out of bounds/,
  ],
  ["an undeclared fix", subject(fixesTo("flood")), { ...EBB, fixed: { body: "flood" } }, /does not declare/],
  ["an unstated fix", subject(fixesTo("flood"), { fixes: ["safe"] }), EBB, /must give "fixed"/],
  [
    "a fix that does not settle",
    subject(fixesTo("ebbs"), { fixes: ["safe"] }),
    { ...EBB, fixed: { body: "ebbs" } },
    /do not settle/,
  ],
])("the tester rejects %s", (_what, tested, example, message) => {
  expect(() => verifyExample(tested, example)).toThrow(message);
});

test("a rule without examples fails", () => {
  expect(() => testPack(subject(findsEbb).pack, { test: (_title, run) => run() })).toThrow(/at least one valid/);
});

test("a range must lie in its file", () => {
  const location = { file: "a", line: 1, column: 2, endLine: 2, endColumn: 2 };
  expect(markedText({ a: "xy\r\nzw" }, location)).toBe("y\nz");
  expect(() => markedText({ a: "xy" }, location)).toThrow(/out of bounds/);
});
