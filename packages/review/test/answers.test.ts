import {
  defineQuestion,
  definePack,
  defineRule,
  discover,
  memoryTree,
  remarkParser,
  resolveConfig,
  run,
} from "@skillcheck/core";
import { filesOf, savedAs, SAVINGS } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { applyAnswers, parseAnswers, reviewOf } from "../src/index.js";

const common = { severity: "warning", summary: "It is fine.", help: "Mend it." } as const;
const acme = definePack({
  name: "acme",
  rules: [
    defineQuestion({ ...common, name: "brief", question: "Brief?", passages: ({ skill }) => [skill.body.passage] }),
    defineQuestion({ ...common, name: "clear", question: "Clear?", passages: ({ skill }) => [skill.body.passage] }),
    defineQuestion({
      ...common,
      name: "lines",
      question: "Apt?",
      passages: ({ skill }) => skill.body.passage.findAll(/Note:.*/),
    }),
    defineRule({
      ...common,
      name: "pin",
      messages: { pin: () => "A PIN." },
      check({ skill, report }) {
        for (const pin of skill.main.passage.findAll(/\b\d{8}\b/)) report("pin", pin, {}, { isSecret: true });
      },
    }),
  ],
});

function checked(files, rules = {}) {
  const context = {
    discovery: discover(memoryTree(files)),
    config: resolveConfig({ packs: [acme], rules }),
    parser: remarkParser,
  };
  const result = run(context.discovery, context.config, context);
  const apply = (review) => {
    const applied = applyAnswers(result, parseAnswers(JSON.stringify(review), "review.json"), context);
    return { ...applied, skill: applied.result.skills[0] };
  };
  return { result, context, apply, review: reviewOf(result, context) };
}

/** The review with one answer to acme/brief for every skill. */
const answering = (review, answer) => ({
  ...review,
  skills: review.skills.map((skill) => ({ ...skill, questions: [{ rule: "acme/brief", ...answer }] })),
});
const no = (...quotes) => ({ answer: "no", reason: "Needless.", quotes });

const BODY = "Tides rise\nand fall. Look them up.";
const FILES = filesOf({ body: BODY, files: { "references/ports.md": "# Ports\n\nBrest is deep.\n" } });

test("a passage stands once, and a long one inside another shows only its ends", () => {
  const [skill] = checked(filesOf({ body: `Note: short.\nNote: ${"long ".repeat(200)}end.` })).review.skills;
  expect(skill.questions.map(({ passages }) => passages)).toEqual([["p1"], ["p1"], ["p2", "p3"]]);
  expect(skill.passages.slice(1)).toMatchObject([
    { text: "Note: short.", line: 5 },
    { within: "p1", text: expect.stringMatching(/^Note: long.{100,120} \[…\] .{100,120}end\.$/) },
  ]);
});

test("a file that nobody has answered changes nothing", () => {
  const { apply, review, result } = checked(FILES);
  expect(apply(review)).toMatchObject({ result, notices: [] });
});

test.each(["yes", " Yes ", true])("%j is a pass", (answer) => {
  const { apply, review } = checked(FILES);
  const { skill } = apply({ ...answering(review, { answer }), judge: "owl" });
  expect(skill.judgements).toMatchObject([{ rule: "acme/brief", status: "pass", judge: "owl" }]);
  expect(skill.questions.map(({ rule }) => rule)).toEqual(["acme/clear"]);
});

test("a fault stands at each of its quotes, however they are wrapped, with the configured severity", () => {
  const { apply, review } = checked(FILES, { "acme/brief": "error" });
  const { skill, result } = apply(answering(review, no("rise and  fall.", "Brest is deep")));
  expect(skill.findings).toMatchObject([
    { line: 5, column: 7, endLine: 6, endColumn: 10, message: "Judged by a model: Needless.", judgedBy: "a model" },
    { file: "skills/tide-table/references/ports.md", line: 3, severity: "error", help: "Mend it." },
  ]);
  expect(result.summary.errors).toBe(2);
});

test("a quote is looked for in the question's passages first", () => {
  const { apply, review } = checked(filesOf({ body: "Name the harbour." }));
  expect(apply(answering(review, no("harbour"))).skill.findings).toMatchObject([{ line: 5 }]);
});

test("a description may be quoted as a host reads it", () => {
  const { apply, review } = checked(filesOf({ description: "'The sea''s tides.'" }));
  expect(apply(answering(review, no("sea's tides"))).skill.findings).toMatchObject([{ line: 3 }]);
});

test.each([
  [no("Tides ebb"), '"Tides ebb", which is not in the skill'],
  [no("Tides rise", "tides (.*)"), "which is not in the skill"],
  [no(), "holds no words"],
  [no(" ", "."), "holds no words"],
  [no("x".repeat(2001)), "longer than 2,000"],
  [{ ...no("Tides"), reason: " " }, 'no "reason"'],
  [{ answer: "mostly" }, 'neither "yes" nor "no"'],
])("rejection %# says why and leaves the question open", (answer, cause) => {
  const { apply, review } = checked(FILES);
  const { skill, notices } = apply(answering(review, answer));
  expect(notices).toEqual([expect.stringContaining(cause)]);
  expect(skill.findings).toEqual([]);
  expect(skill.questions[0].unanswered).toEqual({ cause: "rejected", message: expect.stringContaining(cause) });
});

test.each([
  ["skills/tide-table/SKILL.md", FILES["skills/tide-table/SKILL.md"].replace("Look", "Write")],
  ["skills/tide-table/references/ports.md", "# Ports\n"],
  ["skills/tide-table/assets/chart.png", new Uint8Array([0, 1])],
])("a change to %s makes an answer stale", (path, content) => {
  const answered = answering(checked(FILES).review, { answer: "yes" });
  const { skill, notices } = checked({ ...FILES, [path]: content }).apply(answered);
  expect(notices).toEqual(["Ignored 1 stale answer: skills/tide-table has changed since."]);
  expect(skill.questions.map(({ unanswered }) => unanswered?.cause)).toEqual(["stale", undefined]);
});

test("an answer is stale for a changed skill, and holds for its unchanged copy", () => {
  const answered = answering(checked(filesOf({})).review, { answer: "yes" });
  const { result } = checked(filesOf({ more: "More." }, { path: "vendor/tide-table/SKILL.md" })).apply(answered);
  expect(result.skills[0].questions[0].unanswered.cause).toBe("stale");
  expect(result.skills[1].judgements).toHaveLength(1);
});

test.each(SAVINGS)("a skill saved $label has not changed", (saving) => {
  const answered = answering(checked(FILES).review, no("rise\nand fall"));
  const { skill, notices } = checked(savedAs(saving, FILES)).apply(answered);
  expect([notices, skill.findings.length]).toEqual([[], 1]);
});

test("a review that is saved in the skill's folder is not stale, and does not vouch for its own quotes", () => {
  const answered = answering(checked(FILES).review, no("Invented words"));
  const { notices } = checked({ ...FILES, "skills/tide-table/r.json": JSON.stringify(answered) }).apply(answered);
  expect(notices).toEqual([expect.stringContaining("not in the skill")]);
});

test("answers about another skill, or to no question, are said aloud and clear nothing", () => {
  const { apply, review, result } = checked(filesOf({ body: "Dial 48151623." }));
  const { skills } = answering(review, { rule: "acme/pin", answer: "yes" });
  const applied = apply({ ...review, skills: [...skills, { ...skills[0], path: "moon", name: "moon", digest: "0" }] });
  expect(applied.notices).toEqual([
    "Ignored 1 answer for skills/tide-table, since this run does not ask acme/pin.",
    "Ignored the answers about 1 skill that this run does not have: moon.",
  ]);
  expect(applied.result).toEqual(result);
  expect(result.summary.warnings).toBe(1);
});

test.each([false, true])("a fault outweighs a pass, in either order", (isReversed) => {
  const { apply, review } = checked(FILES);
  const skills = [no("Tides rise"), { answer: "yes" }].flatMap((answer) => answering(review, answer).skills);
  expect(apply({ ...review, skills: isReversed ? skills.toReversed() : skills }).skill.findings).toHaveLength(1);
});

test.each(["Dial 48151623", "Dial ********"])("a secret never shows, and can be quoted as %j", (text) => {
  const { apply, review, context } = checked(filesOf({ body: "Dial 48151623." }));
  const applied = apply(answering(review, { ...no(text), reason: "48151623 is needless." }));
  expect(applied.skill.findings.map(({ rule }) => rule)).toEqual(["acme/brief", "acme/pin"]);
  const rejected = apply(answering(review, no("Ring 48151623")));
  expect(JSON.stringify([review, applied, rejected, reviewOf(applied.result, context)])).not.toContain("48151623");
});

test("a comment suppresses a judged finding", () => {
  const { apply, review } = checked(filesOf({ body: "<!-- skillcheck-disable-next-line acme/brief -- ok -->\nEbb." }));
  const { skill, result } = apply(answering(review, no("Ebb.")));
  expect(skill).toMatchObject({ findings: [], suppressed: [{ rule: "acme/brief", reason: "ok" }] });
  expect(result.summary).toMatchObject({ warnings: 0, suppressed: 1 });
});

test("a new review keeps the answers that were taken", () => {
  const { apply, review, context } = checked(FILES);
  const first = apply({ ...answering(review, no("rise and fall")), judge: "owl" });
  expect(apply(reviewOf(first.result, context)).result).toEqual(first.result);
});

test("a version 1 file opens whole", () => {
  const stored = `{ "format": "skillcheck-review", "version": 1, "instructions": [], "judge": "owl", "skills": [{
    "path": "tides", "name": "tides", "digest": "d7efd49c252518a65d981d93d109d154",
    "passages": [{ "id": "p1", "file": "SKILL.md", "line": 4, "endLine": 4, "text": "Ebb. Note: flow." }],
    "questions": [
      { "rule": "acme/brief", "question": "Brief?", "passages": ["p1"], "answer": "yes", "reason": "Short.", "quotes": [] },
      { "rule": "acme/clear", "question": "Clear?", "judge": "wren", "answer": "no", "reason": "Terse.", "quotes": ["Ebb"] },
      { "rule": "acme/lines", "question": "Apt?", "note": "Stale.", "answer": null, "reason": "", "quotes": [] }] }] }`;
  const { apply } = checked({
    "tides/SKILL.md": "---\nname: tides\n---\nEbb. Note: flow.\n",
    "tides/assets/chart.png": new Uint8Array([0, 13, 10]),
  });
  const { skill, notices } = apply(JSON.parse(stored));
  expect(notices).toEqual([]);
  expect(skill.judgements).toEqual([
    { rule: "acme/brief", status: "pass", judge: "owl", reason: "Short.", quotes: [] },
    { rule: "acme/clear", status: "fail", judge: "wren", reason: "Terse.", quotes: ["Ebb"] },
  ]);
  expect(skill.questions.map(({ rule }) => rule)).toEqual(["acme/lines"]);
});

test.each([
  ["\n", "the file is empty"],
  ["{\0}\0", "not UTF-8"],
  ["{\n<<<<<<< HEAD\n", "merge conflict"],
  ['{\n"version": 1,\n}', /not valid JSON \(.* on line 3\)/],
  ['{ "version": 1, "skills": [] }', "not a file that --format review wrote"],
  ['{ "format": "skillcheck-review", "version": 2 }', "needs a later skillcheck"],
  [
    '{ "format": "skillcheck-review", "version": 1, "skills": [{ "path": "a", "name": "a" }] }',
    "skills.0.digest is missing",
  ],
])("%j is refused with its cause", (content, cause) => {
  expect(() => parseAnswers(content, "review.json")).toThrow(cause);
});
