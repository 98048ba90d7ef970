import { skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const TIDES = { "skills/tide-table/SKILL.md": skillText() };
const BOTH = {
  ...TIDES,
  "skills/moor/SKILL.md": skillText({ name: "moor", fields: "effort: high\nallowed-tools: Read\ntags: [sea]" }),
};
const CLOSING = "1 skill needs an effort field · 1 mismatch · 1 missing allowed-tools · 1 unsupported field to remove";

test("the terminal report has the criteria, the fixes, the effort block and the closing count", () => {
  const { status, stdout } = project(BOTH).run(["score"]);
  expect(status).toBe(0);
  expect(stdout).toContain("tide-table  7/16 Fix");
  expect(stdout).toContain("1. Add effort: low (+3)");
  expect(stdout).toContain("Effort mismatch: declared high, inferred low");
  expect(stdout).toContain("moor: effort: low  # mechanical work\ntide-table: effort: low  # mechanical work\n");
  expect(stdout).toContain("Effort coverage: 1/2");
  expect(stdout.trimEnd().split("\n").at(-1)).toBe(CLOSING);
});

test("the Markdown report goes to --out", () => {
  const { run, read } = project(BOTH);
  expect(run(["score", "skills", "--format", "markdown", "--out", "scores.md"]).stdout).toBe("");
  const report = read("scores.md");
  expect(report).toMatch(/^# Skills Audit: skills\n\nDate: \d{4}-\d\d-\d\d \| Scanned: 2 skills\n/);
  expect(report).toContain("### tide-table (7/16) ❌");
  expect(report).toContain("| name | ✅ 1/1 | ok |");
  expect(report).toContain(CLOSING);
});

test("a skill's text stays text in both reports", () => {
  const fields = '"a|b<i>": 1\neffort: "x\\e[2J"';
  const { run } = project({ "a/SKILL.md": skillText({ name: '"<b>\\n```\\n# loud"', fields }) });
  const markdown = run(["score", "--format", "markdown"]).stdout;
  expect(markdown).toContain(String.raw`a\|b\<i\>`);
  expect(markdown.match(/^```.*|^# .*/gm)).toEqual([expect.stringContaining("Skills Audit"), "```text", "```"]);
  expect(markdown + run(["score"]).stdout).not.toContain("\u001B");
});

test("the JSON is that of check, with a score on each skill", () => {
  const { json } = project(BOTH);
  const { report, found } = json(["score"]);
  expect(found).toEqual(json().found);
  expect(report.skills[1].score).toMatchObject({
    total: 7,
    max: 16,
    band: "fix",
    effort: { declared: null, inferred: "low" },
  });
});

test("the score is given whatever packs the config chooses", () => {
  const { json } = project({ ...TIDES, "skillcheck.config.ts": 'export default { packs: ["spec"], score: false };' });
  const { report } = json(["score"]);
  expect(report.packs).toEqual(["spec", "claude-code"]);
  expect(report.skills[0].score.total).toBe(7);
});

test("--min-score fails a skill below it, and names it", () => {
  const { run } = project(TIDES);
  expect(run(["score", "--min-score", "7"])).toMatchObject({ status: 0, stderr: "" });
  expect(run(["score", "--min-score", "8"])).toMatchObject({
    status: 1,
    stderr: "skillcheck: skills/tide-table scores 7, below the minimum of 8.\n",
  });
  expect(run(["score", "--min-score", "80"])).toMatchObject({ status: 2, stdout: "" });
});

test("a skill that cannot be read is no pass, and the others are still scored", () => {
  const { status, stdout } = project({ ...TIDES, "skills/gone/SKILL.md": new Uint8Array([0xff, 0xfe, 0, 0]) }).run([
    "score",
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain("Not scored: it is not UTF-8.");
  expect(stdout).toContain("tide-table  7/16");
});

test.each(["terminal", "markdown", "html"])(
  "the %s report says what the score is, and what it does not count",
  (format) => {
    const { stdout } = project({ "tide-table/SKILL.md": skillText({ name: "Tides" }) }).run([
      "score",
      "--format",
      format,
    ]);
    expect(stdout).toContain("features, not quality");
    expect(stdout).toMatch(/This skill has \d errors?, which the score does not count/);
    expect(stdout).toContain("but effort makes an upload");
  },
);
