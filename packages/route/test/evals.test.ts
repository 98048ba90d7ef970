import { discover, memoryTree } from "@skillcheck/core";
import { expect, it } from "vitest";
import { bySkill, findEvals, route } from "../src/index.js";

const skill = (name, description, more = "", body = "Do the work.") => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n${more}---\n\n${body}\n`,
});

function evalsIn(files, more = {}) {
  const shipped = Object.entries(files).map(([path, data]) => [
    `skills/tides/${path}`,
    typeof data === "string" ? data : JSON.stringify(data),
  ]);
  const discovery = discover(
    memoryTree({
      ...skill("tides", "Predicts high water.", "", "Read the ebb from the table."),
      ...skill("knots", "Ties ropes in a harbour."),
      ...Object.fromEntries(shipped),
      ...more,
    }),
  );
  const evals = findEvals(discovery);
  return { ...evals, result: bySkill(route(discovery, evals.queries), evals, discovery) };
}

const LIST = [
  { query: "a", should_trigger: true },
  { query: "b", should_trigger: false },
];

it.each([
  ["evals/evals.json", { skill_name: "tides", evals: [{ id: 1, prompt: "a" }, LIST[1]] }],
  ["evals/evals.json", { evals: [{ prompt: "a", expected_output: ["x"] }], trigger_evals: LIST }],
  ["evals/evals.json", [{ prompt: "a" }, { prompt: "b", expected_output: "The tides skill does NOT trigger." }]],
  ["evals/trigger-evals.json", LIST],
  ["evals/triggers.json", { should_trigger: ["a"], should_not_trigger: ["b"] }],
  ["evals/eval_set.json", LIST],
  ["eval_queries.json", `\uFEFF${JSON.stringify(LIST, null, 2).replaceAll("\n", "\r\n")}`],
])("reads %s: %j", (path, data) => {
  expect(evalsIn({ [path]: data }).queries).toMatchObject([
    { query: "a", skill: "tides", shouldTrigger: true, file: expect.stringContaining(path) },
    { query: "b", skill: "tides", shouldTrigger: false },
  ]);
});

it("leaves alone a run's results, a test's input and a skill's own data", () => {
  const paths = ["evals/trigger-results.json", "evals/files/evals.json", "triggers.json", "assets/queries.json"];
  expect(evalsIn(Object.fromEntries(paths.map((path) => [path, "{"])))).toMatchObject({ queries: [], unread: [] });
});

it.each([
  ["{", "is not valid JSON"],
  [{ tests: [] }, "must hold a list of prompts"],
  [[{ text: "a" }], 'entry 1: it has no "prompt" or "query"'],
  [[{ query: "a" }], 'entry 1: it has no "should_trigger"'],
  [[{ query: "a", shouldTrigger: false }], 'Did you mean "should_trigger"?'],
])("names what is wrong with %j, and keeps the other file", (data, message) => {
  expect(evalsIn({ "evals/triggers.json": data, "evals/evals.json": [{ prompt: "tides" }] })).toMatchObject({
    queries: [{ query: "tides" }],
    unread: [{ message: expect.stringContaining(message) }],
  });
});

it.each([
  ["Should defer to or cross-reference the knots skill.", true],
  ["Routes the request to `knots`.", true],
  ["Does not defer to knots.", false],
  ["Gives the speed in knots.", false],
  ["The skill does not trigger an alarm.", false],
])("where the expected output is %j, a sibling's pick passes: %s", (expected_output, passed) => {
  const { result } = evalsIn({ "evals/evals.json": [{ prompt: "tie ropes", expected_output }] });
  expect(result.queries).toMatchObject([{ picked: "knots", expectation: { passed } }]);
});

it("says which sibling took a skill's prompts, and the words that it lacks", () => {
  const prompts = ["high water", "on Monday, when is the ebb in the harbour?", "harbour ebb", "slack"];
  const { result } = evalsIn({
    "evals/evals.json": prompts.map((prompt) => ({ prompt })),
    "evals/triggers.json": [{ query: "tie ropes", should_trigger: false }],
  });
  expect(result.untested).toEqual([expect.stringContaining("knots")]);
  expect(result.skills).toMatchObject([
    {
      name: "tides",
      shouldTrigger: { passed: 1, total: 4 },
      shouldNotTrigger: { passed: 1, total: 1 },
      rate: 0.4,
      takenBy: [
        { skill: "knots", count: 2 },
        { skill: null, count: 1 },
      ],
      lacks: ["ebb", "harbour", "monday", "slack"],
    },
  ]);
});

it("skips a skill that is started by hand, and fails one that no model can read", () => {
  const files = { "evals/evals.json": [{ prompt: "high water" }] };
  expect(evalsIn(files, skill("tides", "High water.", "disable-model-invocation: true\n")).queries).toEqual([]);
  expect(evalsIn(files, { "skills/tides/SKILL.md": "High water." }).result.summary.failed).toBe(1);
});
