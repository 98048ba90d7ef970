import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf, SAVINGS, skillText } from "@skillcheck/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { project, ROOT } from "./support/project.js";

const CONCISE = "best-practices/concise-body";
const PADDING = "Tides are the rise and fall of the sea.";
const FAULT = { [CONCISE]: { answer: "no", reason: "Everyone knows this.", quotes: [PADDING] } };
const ANSWERS = ["--answers", "review.json"];

/** A project whose review.json says "yes" to all but `others`, which are by rule. */
function answered(others = {}, files = filesOf({ more: PADDING })) {
  const made = project(files);
  const review = JSON.parse(made.run(["--format", "review"]).stdout);
  for (const question of review.skills.flatMap(({ questions }) => questions)) {
    Object.assign(question, { answer: "yes" }, others[question.rule]);
  }
  made.write({ "review.json": JSON.stringify({ ...review, judge: "owl" }, undefined, 2) });
  return made;
}

const rowOf = (report, id) => report.split("\n").find((line) => line.startsWith(`| ${id} `));

test("answers show in every report, marked as a model's", () => {
  const { run, read } = answered({ ...FAULT, "best-practices/clear-name": { answer: "perhaps" } });
  const formats = ["json", "compliance", "markdown", "html", "sarif"];
  const { stdout, stderr } = run([...ANSWERS, "--format=terminal", ...formats.map((f) => `--format=${f}:out/${f}`)]);
  expect(stderr).toContain("Rejected the answer to best-practices/clear-name");
  for (const report of [stdout, ...formats.map((format) => read(`out/${format}`))]) {
    expect(report).toContain("Judged by a model: Everyone knows this.");
  }
  expect(stdout).toMatch(/Judged by a model: \d passed and 1 failed\. 1 question is still open/);
  expect(rowOf(read("out/compliance"), "R2.5")).toMatch(/PASS .*Judged by owl/);
  expect(rowOf(read("out/compliance"), "R6.1")).toContain("WARN");
  expect(rowOf(read("out/compliance"), "R8.3")).toMatch(/REVIEW .*was rejected/);
  for (const page of ["markdown", "html"])
    expect(read(`out/${page}`)).toMatch(/\d passed and 1 failed[^]*was rejected/);

  const report = JSON.parse(read("out/json"));
  expect(report.skills[0].findings).toMatchObject([{ rule: CONCISE, line: 12, judgedBy: "owl" }]);
  const validate = new Ajv2020().compile(
    JSON.parse(readFileSync(join(ROOT, "packages/reporter-ci/report.schema.json"), "utf8")),
  );
  expect([validate(report), validate.errors]).toEqual([true, null]);
});

test("a criterion whose question was not asked is no pass", () => {
  const { stdout } = answered().run([...ANSWERS, "--format", "compliance"]);
  expect(rowOf(stdout, "R5.2")).toMatch(/SKIP .*was not asked/);
  expect(stdout).toContain("**REVIEW:** 0");
});

test("a pass clears no finding and softens no decision, and no secret is written out", () => {
  const token = ["ghp", "k3Jd9sLq0Zx7Vb2Nm5Rt8Yw1Ec4Ua6Hf0PgQ"].join("_");
  const { json, read } = answered({}, filesOf({ more: `Sign in with ${token}.` }));
  const [before, after] = [json(), json(ANSWERS)];
  expect(before.report.skills[0].security.decision).not.toBe("allow");
  expect(after.report.skills[0].security).toEqual(before.report.skills[0].security);
  expect([after.status, after.findings]).toEqual([before.status, before.findings]);
  expect(read("review.json")).toContain("Sign in with ghp_****");
});

test("the answers hold from any folder, and are known to be stale from any", () => {
  const { json, write, root } = answered(FAULT);
  const from = (cwd) => json(["--answers", join(root, "review.json")], { cwd });
  for (const cwd of ["skills", "skills/tide-table"]) {
    expect(from(cwd)).toMatchObject({ stderr: "", found: [`${CONCISE}:suggestion:12`] });
  }
  write({ "skills/tide-table/SKILL.md": skillText() });
  for (const cwd of [".", "skills/tide-table"]) {
    expect(from(cwd)).toMatchObject({ stderr: expect.stringContaining("stale answers"), found: [] });
  }
});

test("the file works however an editor saved it, or its fault is named", () => {
  const { json, run, read, write } = answered(FAULT);
  const text = read("review.json");
  for (const { save } of SAVINGS) {
    write({ "review.json": save(text) });
    expect(json(ANSWERS).found).toHaveLength(1);
  }
  write({ "review.json": Buffer.from(`\uFEFF${text}`, "utf16le") });
  expect(run(ANSWERS)).toMatchObject({ status: 2, stderr: expect.stringContaining("not UTF-8") });
  expect(run(["--answers", "gone.json"])).toMatchObject({ status: 2, stderr: expect.stringContaining("no such file") });
});

test("no report overwrites the answers", () => {
  const { run, read } = answered();
  const before = read("review.json");
  expect(run([...ANSWERS, "--format", "review", "--out", "./review.json"]).status).toBe(2);
  expect(read("review.json")).toBe(before);
});

test.each([
  ["as they were written", (text) => text, []],
  ["in an audit", (text) => text, ["audit", "skills"]],
  ["saved as UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"), []],
  ["in a merge conflict", (text) => `<<<<<<< ours\n${text}`, []],
  ["far down a large file", (text) => text.replace('"skills"', `${" ".repeat(3e6)}"skills"`), []],
])("answers that the run was not given are kept too: %s", (_, save, command) => {
  const { run, read, write } = answered();
  write({ "review.json": save(read("review.json")) });
  const before = read("review.json");
  const { status, stderr } = run([...command, "--format", "review", "--out", "review.json"]);
  expect([status, read("review.json") === before]).toEqual([2, true]);
  expect(stderr).toContain("Give it another file, and add --answers review.json");
});

test("a review file without answers is replaced, even where a skill quotes an answer", () => {
  const { run } = project(filesOf({ more: 'Reply with { "answer": "yes" }.' }));
  const ask = () => run(["--format", "review", "--out", "review.json"]).status;
  expect([ask(), ask()]).toEqual([0, 0]);
});

test("the baseline accepts a judged finding, and keeps it through a run without answers", () => {
  const { run, json } = answered(FAULT);
  run([...ANSWERS, "--update-baseline"]);
  expect(json().report).toMatchObject({
    findings: [],
    skills: [{ skippedRules: expect.not.arrayContaining([CONCISE]) }],
  });
  run(["--update-baseline"]);
  expect(json(ANSWERS).report.summary).toMatchObject({ suggestions: 0, baselined: 1 });
  expect(rowOf(run([...ANSWERS, "--format", "compliance"]).stdout, "R6.1")).toMatch(/SKIP .*sets aside/);
});
