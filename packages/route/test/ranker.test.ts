import { expect, it } from "vitest";
import { rankerOf } from "../src/ranker.js";

function ranking(query, descriptions, bodies = {}) {
  const entries = Object.entries<string>(descriptions).map(([name, text]) => ({
    name,
    path: name,
    text,
    body: bodies[name] ?? "",
  }));
  return rankerOf(entries)(query);
}

const rank = (query, descriptions, bodies = {}) => ranking(query, descriptions, bodies).matches.map(({ name }) => name);

it.each([
  ["inflections", "predicting tides", "Predicts the tide."],
  ["plural acronyms", "these PDFs", "Reads a PDF."],
  ["British spelling", "summarise it", "Summarizes minutes."],
  ["accents", "my resume", "Polishes a résumé."],
  ["identifiers", "call parseTideTable", "Knows the tide."],
  ["paths", "open /srv/harbour_depths.csv", "Knows each harbour."],
  ["C#", "in C#", "Writes csharp."],
  ["text without spaces", "明天的潮汐", "查询潮汐时间"],
  ["what follows an exclusion", "ropes", "Not for charts. Ties ropes."],
])("matches through %s", (_, query, text) => {
  expect(rank(query, { right: text, other: "Bakes bread." })).toEqual(["right"]);
});

it.each([
  ["stop words", "what is this for", "This is for ropes."],
  ["part of a product's name", "JavaScript", "Compiles Java."],
  ["one character of text without spaces", "明天的天气", "查询的潮汐"],
  ["a not-for clause", "charts", "Ties ropes. Not for .svg charts."],
  ["a do-not-use clause", "charts", "Ties ropes. Do NOT use when drawing charts."],
])("does not match through %s", (_, query, text) => {
  expect(rank(query, { knots: text })).toEqual([]);
});

it("weighs the name above the description", () => {
  expect(rank("tides", { charts: "Draws tides.", tides: "Draws charts." })).toEqual(["tides", "charts"]);
});

it("prefers words in the request's order", () => {
  expect(rank("water at the level", { one: "Level water.", two: "Water level." })).toEqual(["two", "one"]);
});

it.each([
  ["/clerk predict high tides", "clerk"],
  ["Use $clerk. Predict high tides", "clerk"],
  ["/office:clerk predict high tides", "clerk"],
  ["predict high tides into /clerk/out or /clerk.txt", "moon"],
])("puts a skill that is called by name first: %j", (query, first) => {
  expect(rank(query, { clerk: "Files papers.", moon: "Predicts high tides. Predict high tides!" })[0]).toBe(first);
});

it.each([
  ["in the name", "a sonnet on the autumn moon in rhyme", {}, "moon"],
  ["a third of the request", "write a sonnet", {}, "moon"],
  ["rare among the skills", "write a sonnet on autumn leaves", { a: "Bakes.", b: "Sews." }, "moon"],
  ["none of these", "write a sonnet on autumn leaves", { a: "Bakes.", b: "Writes cheques for a harbour." }, null],
])("picks for one shared word that is %s", (_, query, others, picked) => {
  expect(ranking(query, { moon: "Writes tides.", ...others }).picked).toBe(picked);
});

it("discounts a word that most bodies hold, and never matches a body", () => {
  const skills = { porter: "Carries things.", moon: "Tides, things.", baker: "Bakes." };
  const bodies = { porter: "carry", moon: "carry", baker: "carry" };
  expect(rank("carry, tides", skills, bodies)).toEqual(["moon", "porter"]);
});
