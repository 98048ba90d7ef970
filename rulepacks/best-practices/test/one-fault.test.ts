import { check, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { bestPractices } from "../src/index.js";

const rulesFiredBy = (sketch) =>
  check(memoryTree(filesOf(sketch)), { packs: [bestPractices] }).skills[0].findings.map(
    ({ rule }) => rule.split("/")[1],
  );

test.each([
  ["a clean skill", {}, []],
  ["a description of one word", { description: "Things" }, ["description-too-short"]],
  ["a description that is a note", { description: '"TODO: fill in"' }, ["placeholder-text"]],
  [
    "a description that is a subject",
    { description: "Tides and currents of the North Sea." },
    ["description-no-action"],
  ],
  [
    "a task after a label",
    { description: '"Harbour log: Append a row to the tide sheet."' },
    ["description-no-trigger"],
  ],
  ["a verb that no list has", { description: "Moor small boats at crowded quays." }, ["description-no-action"]],
  ["an alias", { description: "→ sea-state" }, []],
  ["a description that is no string", { description: "2048" }, []],
  ["a body that is a note", { body: "TODO" }, ["placeholder-text"]],
  [
    "a body over both limits",
    { body: `${"Note the height of the water at the quay.\n".repeat(600)}` },
    ["body-too-long"],
  ],
  [
    "a file named with a backslash",
    { more: "Read references\\ports.md.", files: { "references/ports.md": "" } },
    ["backslash-path"],
  ],
])("%s gives no echoes", (_, sketch, rules) => {
  expect(rulesFiredBy(sketch)).toEqual(rules);
});

test("covers the criteria on writing that the specification leaves open", () => {
  const criteria =
    "2.4 2.5 2.6 2.7 2.8 2.9 4.3 4.4 4.5 4.6 5.1 5.2 5.3 5.4 6.1 6.2 6.3 6.4 6.5 6.6 8.1 8.2 8.3 9.1 9.2 9.3 9.4";
  const covered = bestPractices.rules.flatMap(({ covers }) => covers ?? []);
  expect(covered).toEqual(expect.arrayContaining(criteria.split(" ").map((number) => `R${number}`)));
});
