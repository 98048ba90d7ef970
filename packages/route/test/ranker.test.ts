import { expect, it } from "vitest";
import { rankerOf } from "../src/ranker.js";

function rank(query, descriptions, bodies = {}) {
  const entries = Object.entries<string>(descriptions).map(([name, text]) => ({
    name,
    path: name,
    text,
    body: bodies[name] ?? "",
  }));
  return rankerOf(entries)(query).matches.map(({ name }) => name);
}

it.each([
  ["inflections", "predicting tides", "Predicts the tide."],
  ["plural acronyms", "these PDFs", "Reads a PDF."],
  ["British spelling", "summarise it", "Summarizes minutes."],
  ["accents", "my resume", "Polishes a résumé."],
  ["identifiers", "call parseTideTable", "Knows the tide."],
  ["paths", "open /srv/harbour_depths.csv", "Knows each harbour."],
  ["file endings", "open budget.xlsx", "Edits a spreadsheet."],
  ["C#", "in C#", "Writes csharp."],
  ["text without spaces", "明天的潮汐", "查询潮汐时间"],
  ["what follows an exclusion", "ropes", "Not for charts. Ties ropes."],
])("matches through %s", (_, query, text) => {
  expect(rank(query, { right: text, other: "Bakes bread." })).toEqual(["right"]);
});

it.each([
  ["stop words", "what is this for", "This is for ropes."],
  ["part of a product's name", "JavaScript", "Compiles Java."],
  ["a not-for clause", "charts", "Ties ropes. Not for .svg charts."],
  ["a do-not-use clause", "charts", "Ties ropes. Do NOT use when drawing charts."],
])("does not match through %s", (_, query, text) => {
  expect(rank(query, { knots: text })).toEqual([]);
});

it("weighs the name above the description", () => {
  expect(rank("tides", { charts: "Draws tides.", tides: "Draws charts." })).toEqual(["tides", "charts"]);
});

it("prefers words in the request's order", () => {
  expect(rank("water level", { one: "Level water.", two: "Water level." })).toEqual(["two", "one"]);
});

it("puts one telling word above several everyday ones", () => {
  const skills = { clerk: "Writes output files.", moon: "Predicts tides." };
  expect(rank("Write the tides to a file as output", skills)[0]).toBe("moon");
});

it("discounts a word that most bodies hold, and never matches a body", () => {
  const skills = { porter: "Carries things.", moon: "Tides, things.", baker: "Bakes." };
  const bodies = { porter: "carry", moon: "carry", baker: "carry" };
  expect(rank("carry, tides", skills, bodies)).toEqual(["moon", "porter"]);
});
