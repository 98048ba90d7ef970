import { describe, expect, test } from "vitest";
import {
  allFindings,
  applyBaseline,
  baselineOf,
  check,
  definePack,
  defineRule,
  formatBaseline,
  memoryTree,
  parseBaseline,
} from "../src/index.js";

const finds = (name, pattern, extras = {}) =>
  defineRule({
    name,
    severity: "error",
    summary: "Finds nothing.",
    messages: { found: () => "Found." },
    check({ skill, report }) {
      for (const match of skill.files.flatMap(({ passage }) => passage.findAll(pattern)))
        report("found", match, {}, extras);
    },
  });
const long = defineRule({
  name: "long",
  severity: "warning",
  summary: "It is short.",
  messages: { long: () => "Long." },
  check({ skill, report }) {
    if (skill.body.counts.lines > 9) report("long", skill.at, {}, { figure: skill.body.counts.lines });
  },
});
const own = definePack({
  name: "own",
  rules: [finds("ebb", /EBB\d?/), finds("flood", "FLOOD"), finds("key", /KEY-\w+/, { isSecret: true }), long],
});
const catalog = { packs: [own, definePack({ name: "idle", rules: [finds("any", "ANY")] })], defaults: ["own"] };

/** The body starts on line 4. */
const skill = (body, fields = "") => `---\nname: a\n${fields}---\n${body}\n`;
const run = (files, options = {}) =>
  check(memoryTree(typeof files === "string" ? { "a/SKILL.md": files } : files), {}, { catalog, ...options });
const found = (result) => allFindings(result).map(({ rule, line }) => `${rule}:${line}`);

describe("suppressions", () => {
  test.each([
    [
      "the next line only",
      "<!-- skillcheck-disable-next-line own/ebb -->\nEBB FLOOD\nEBB",
      ["own/flood:5", "own/ebb:6"],
    ],
    [
      "past a blank and another comment",
      "<!-- skillcheck-disable-next-line own/ebb -->\n<!-- skillcheck-disable-next-line own/flood -->\n\nEBB FLOOD",
      [],
    ],
    [
      "up to an enable",
      "EBB\n<!-- skillcheck-disable own/ebb, own/flood -->\nEBB\n<!-- skillcheck-enable own/ebb -->\nEBB FLOOD",
      ["own/ebb:4", "own/ebb:8"],
    ],
    [
      "every rule but one that is enabled",
      "<!-- skillcheck-disable -->\nEBB\n<!-- skillcheck-enable own/ebb -->\nEBB FLOOD",
      ["own/ebb:7"],
    ],
    ["a whole file's finding", `${"a\n".repeat(9)}<!-- skillcheck-disable own/long -->`, []],
    [
      "nothing from a code example",
      "`<!-- skillcheck-disable -->`\n\n```\n<!-- skillcheck-disable -->\n```\nEBB",
      ["own/ebb:9"],
    ],
  ])("a comment silences %s", (_what, body, left) => {
    expect(found(run(skill(body)))).toEqual(left);
    expect(found(run(`\uFEFF${skill(body).replaceAll("\n", "\r\n")}`))).toEqual(left);
  });

  test("comments work in YAML and scripts, and what they silence is counted with its reason", () => {
    const result = run({
      "a/SKILL.md": skill("", "# skillcheck-disable-next-line own/ebb -- a name -- ours\nnote: EBB\n"),
      "a/x.js": "  /* skillcheck-disable own/flood -- a constant */\nFLOOD",
      "a/y.py": 'print("# skillcheck-disable")\nFLOOD',
    });
    expect(allFindings(result).map(({ file }) => file)).toEqual(["a/y.py"]);
    expect(result.skills[0].suppressed?.map(({ reason }) => reason)).toEqual(["a name -- ours", "a constant"]);
    expect(result.summary).toMatchObject({ errors: 1, suppressed: 2 });
  });

  test("an unused or misspelt rule is reported, and one of an inactive pack is not", () => {
    expect(
      allFindings(run(skill("<!-- skillcheck-disable own/ebb own/flood own/flod idle/any -->\nEBB"))),
    ).toMatchObject([
      { rule: "skillcheck/unused-suppression", message: expect.stringContaining("own/flood") },
      { help: expect.stringContaining("Did you mean own/flood?") },
    ]);
  });

  test("comments can be ignored", () => {
    expect(found(run(skill("<!-- skillcheck-disable -->\nEBB"), { ignoreSuppressions: true }))).toEqual(["own/ebb:5"]);
  });
});

describe("baseline", () => {
  const site = {
    path: "baseline.json",
    entryPath: (path) => path,
    exists: (path) => !path.startsWith("gone") && !path.startsWith("a/"),
  };
  const stored = (files) => formatBaseline(baselineOf(run(files), site));
  const after = (before, now) => applyBaseline(run(now), parseBaseline(stored(before), site.path), site);

  test("it survives moved lines, and counts what it accepts", () => {
    expect(after(skill("EBB"), skill("More.\n\nSay EBB")).summary).toMatchObject({
      errors: 0,
      suggestions: 0,
      baselined: 1,
    });
  });

  test("it admits neither another fault nor one more of the same", () => {
    expect(found(after(skill("EBB1"), skill("EBB2")))).toEqual(["skillcheck/stale-baseline:1", "own/ebb:4"]);
    expect(found(after(skill("EBB"), skill("EBB\nEBB")))).toEqual(["own/ebb:5"]);
  });

  test("a size limit's finding returns only when the figure grows", () => {
    const lines = (count) => skill("a\n".repeat(count));
    expect([found(after(lines(20), lines(15))), found(after(lines(20), lines(21)))]).toEqual([[], ["own/long:1"]]);
  });

  test("it holds no secret, and notices another", () => {
    expect(stored(skill("KEY-first"))).not.toContain("first");
    expect(after(skill("KEY-first"), skill("KEY-other")).summary.errors).toBe(1);
  });

  test("entries of skills outside the run are neither stale nor dropped, unless the skill is gone", () => {
    const before = { "a/SKILL.md": skill(""), "b/SKILL.md": skill("EBB"), "gone/SKILL.md": skill("EBB") };
    expect(after(before, skill("")).findings).toMatchObject([{ message: expect.stringContaining("gone/SKILL.md") }]);
    expect(baselineOf(run(skill("")), site, parseBaseline(stored(before), "")).entries).toMatchObject([
      { file: "b/SKILL.md" },
    ]);
  });

  test("a file of version 1 opens whole", () => {
    const entries = [
      { file: "a/SKILL.md", rule: "own/ebb", fingerprint: "56c5dcf65c669f97", count: 1 },
      { file: "a/SKILL.md", rule: "own/key", fingerprint: "07543b9c86250308", count: 1 },
      { file: "a/SKILL.md", rule: "own/long", fingerprint: "20126822978ccaff", count: 1, figure: 11 },
    ];
    const result = run(skill(`EBB KEY-first${"\n".repeat(10)}`));
    expect(found(applyBaseline(result, parseBaseline(JSON.stringify({ version: 1, entries }), ""), site))).toEqual([]);
  });

  test.each([
    ['{"version": 2, "entries": []}', "needs a later skillcheck"],
    ['{"version": 1, "entries": [{}]}', "entries.0.file is missing"],
    ['{"version": 1,}', "not valid JSON"],
    ["<<<<<<< HEAD\n{}", "merge conflict"],
    ["{\0}\0", "not UTF-8"],
  ])("a bad file is refused with its cause: %#", (text, cause) => {
    expect(() => parseBaseline(text, "baseline.json")).toThrow(cause);
  });
});
