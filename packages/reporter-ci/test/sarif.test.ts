import { createRequire } from "node:module";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { sarifReport } from "../src/index.js";
import { hostile, HOSTILE_FOLDER, mixed, noSkills, OPTIONS, partlySetAside, resultOf, SET_ASIDE } from "./results.js";

const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function runOf(result) {
  const log = JSON.parse(sarifReport(result, OPTIONS));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}
const idsOf = (result) =>
  runOf(result).results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);

test("a result has its level, its place from the repository's root, its rule's help and its fix", () => {
  const { tool, results } = runOf(mixed());
  const region = { startLine: 12, startColumn: 3, endLine: 12, endColumn: 9 };
  expect(results.map(({ level }) => level)).toEqual(["error", "warning", "note"]);
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "team/skills/tide-table/SKILL.md", uriBaseId: "%SRCROOT%" },
    region,
  });
  expect(results[0].fixes[0].artifactChanges[0].replacements).toEqual([
    { deletedRegion: region, insertedContent: { text: "ebb" } },
  ]);
  expect(tool.driver.version).toBe("1.2.3");
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect(tool.driver.rules[0].help.text).toMatch(/misleads sailors.*Say ebb.*harbour master/s);
});

test("the fix for a BOM deletes its bytes", () => {
  const result = mixed();
  result.skills[1].findings[0].fix = { safety: "safe", title: "Remove the BOM", edits: [], removesBom: true };
  const { results } = runOf(result);
  expect(results[0].fixes[0].artifactChanges[0].replacements).toEqual([
    { deletedRegion: { byteOffset: 0, byteLength: 3 } },
  ]);
});

test("fingerprints tell repeats and files apart, and survive moved lines", () => {
  const sketches = (lead) => ["ebb", "flood"].map((name) => ({ name, more: `${lead}A squall.\nA squall.` }));
  const ids = idsOf(resultOf(...sketches("")));
  expect(new Set(ids).size).toBe(4);
  expect(idsOf(resultOf(...sketches("A new line.\n\n")))).toEqual(ids);
});

test("a skill's text makes no link, placeholder or control, and its path is one URI", () => {
  const [{ message, locations }] = runOf(hostile()).results;
  expect(message.text).toContain(String.raw`{{0}} \[go\](https://evil.example) \\\[go\\\](1)`);
  expect(message.text).not.toMatch(/[\0-\x1F\u202E]/);
  const { pathname, search, hash } = new URL(locations[0].physicalLocation.artifactLocation.uri, "file:///");
  expect([decodeURIComponent(pathname), search, hash]).toEqual([`/team/${HOSTILE_FOLDER}/SKILL.md`, "", ""]);
});

test("suppressed findings are marked with their reason, and counted with the baseline's", () => {
  const { results, properties, invocations } = runOf(partlySetAside());
  expect(results.map(({ suppressions }) => suppressions)).toEqual([
    [],
    [{ kind: "inSource", justification: "a <quoted> forecast" }],
  ]);
  expect(properties).toMatchObject({ errors: 1, suppressed: 1, baselined: 3 });
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain(SET_ASIDE);
});

test("a security rule has the severity of its gravest result, and no other rule has one", () => {
  const result = resultOf({ more: "A squall. A squall.\nSome drizzle.\nA breeze." });
  for (const id of ["sea/squall", "sea/drizzle"]) result.rules[id].dimension = "security";
  result.skills[0].findings[1].risk = "critical";
  expect(Object.fromEntries(runOf(result).tool.driver.rules.map(({ id, properties }) => [id, properties]))).toEqual({
    "sea/squall": { tags: ["security"], "security-severity": "9.5" },
    "sea/drizzle": { tags: ["security"], "security-severity": "5.5" },
    "sea/breeze": { tags: ["sea"] },
  });
});

test.each([
  [5001, 5001, /GitHub keeps only 5,000 of these 5,001/],
  [25_002, 25_000, /the 2 least grave are left out/],
])("of %i results, the gravest come first and %i stay", (count, kept, note) => {
  const result = resultOf({ more: "A breeze.\nA squall." });
  const [skill] = result.skills;
  const [breeze, squall] = ["suggestion", "error"].map((level) => skill.findings.find((f) => f.severity === level));
  skill.findings = [...Array(count - 1).fill(breeze), squall];
  const told = [];
  const [run] = JSON.parse(sarifReport(result, { ...OPTIONS, tell: (message) => told.push(message) })).runs;
  expect([run.results.length, run.results[0].level]).toEqual([kept, "error"]);
  expect(run.invocations[0].toolExecutionNotifications[1]).toEqual({ level: "warning", message: { text: told[0] } });
  expect(told).toEqual([expect.stringMatching(note)]);
});

test("a run of no skills is a valid log without results", () => {
  expect(runOf(noSkills())).toMatchObject({ results: [], properties: { skills: 0 } });
});
