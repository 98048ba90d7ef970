import { visibleLine } from "@skillcheck/core";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { junitReport } from "../src/index.js";
import {
  hostile,
  HOSTILE,
  HOSTILE_FOLDER,
  mixed,
  noSkills,
  OPTIONS,
  partlySetAside,
  resultOf,
  SET_ASIDE,
} from "./results.js";

/** The report's elements by tag. The parser throws on whatever is not well-formed. */
function read(result, options = {}) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: "" }));
  parser.on("text", (text) => elements.length > 0 && (elements.at(-1).text += text.trim()));
  parser.write(junitReport(result, { ...OPTIONS, ...options })).close();
  return (tag) => elements.filter((element) => element.tag === tag);
}

test("a skill is a suite, in which only errors fail", () => {
  const all = read(mixed());
  expect(all("testsuites")).toMatchObject([{ tests: "5", failures: "1", errors: "0", skipped: "0" }]);
  expect(all("testsuite")).toMatchObject([
    { name: "skillcheck", tests: "1", failures: "0" },
    { name: "team/skills/calm", tests: "1", failures: "0" },
    { name: "team/skills/tide-table", tests: "3", failures: "1" },
  ]);
  expect(all("failure")).toMatchObject([{ type: "sea/squall", message: "It says squall." }]);
  expect(all("system-out")[1].text).toBe("warning: team/skills/tide-table/SKILL.md:13:6: It says drizzle.\nSay ebb.");
});

test("warnings fail in a strict run", () => {
  expect(read(mixed(), { strict: true })("failure").map(({ type }) => type)).toEqual(["sea/squall", "sea/drizzle"]);
});

test("a skill that could not be checked is an error", () => {
  expect(read(resultOf({ content: "No frontmatter." }))("error")).toMatchObject([{ type: "skillcheck/not-checked" }]);
});

test("a skill's text stays text", () => {
  const all = read(hostile());
  expect(all("testcase")).toMatchObject([{ name: "summary" }, { classname: visibleLine(`team/${HOSTILE_FOLDER}`) }]);
  expect(all("failure")[0].message).toBe(visibleLine(HOSTILE).replace("\uFFFF", "\uFFFD"));
});

test("a suppressed finding is a skipped test with a name of its own, and the baseline's are counted", () => {
  const all = read(partlySetAside());
  expect(all("skipped")).toMatchObject([{ message: "a <quoted> forecast" }]);
  expect(new Set(all("testcase").map(({ name }) => name)).size).toBe(3);
  expect(all("property").map(({ name, value }) => `${name}=${value}`)).toEqual([
    "version=1.2.3",
    "suppressed=1",
    "baselined=3",
  ]);
  expect(all("system-out")[0].text).toContain(SET_ASIDE);
});

test("a run of no skills has one passing test that says so", () => {
  const all = read(noSkills());
  expect(all("testsuites")).toMatchObject([{ tests: "1", failures: "0" }]);
  expect(all("system-out")).toMatchObject([{ text: "No skills to check." }]);
});
