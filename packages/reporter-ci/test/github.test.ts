import { remarkParser, visibleLine } from "@skillcheck/core";
import { describe, expect, test } from "vitest";
import { githubAnnotations, githubSummary } from "../src/index.js";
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

/** The lines as a runner reads them: a command, or plain text. */
function linesOf(result) {
  const unescape = (text) => text.replace(/%(?:0A|0D|25|2C|3A)/g, decodeURIComponent);
  return githubAnnotations(result, OPTIONS)
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => {
      const [, command, properties, message] = /^\s*::(\S+) ?(.*?)::(.*)$/.exec(line) ?? [];
      if (!command) return line;
      const pairs = properties.split(",").map((pair) => pair.split("=").map(unescape));
      return { command, ...Object.fromEntries(pairs), message: unescape(message) };
    });
}

describe("annotations", () => {
  test("each finding is a command at its place", () => {
    const file = "team/skills/tide-table/SKILL.md";
    const place = { file, line: "12", endLine: "12", col: "3", endColumn: "9" };
    expect(linesOf(mixed())).toMatchObject([
      { command: "error", ...place, title: "sea/squall", message: `${file}:12:3: It says squall.\nSay ebb.` },
      { command: "warning" },
      { command: "notice" },
      "Checked 2 skills: 1 error, 1 warning and 1 suggestion.",
    ]);
  });

  test("the gravest come first, and the last line counts those that GitHub does not show", () => {
    const result = resultOf({ more: `${"Some drizzle.\n".repeat(11)}${"A squall.\n".repeat(12)}` });
    const last = result.skills[0].findings.findLast(({ severity }) => severity === "error");
    last.risk = "critical";
    const lines = linesOf(result);
    expect(lines[0]).toMatchObject({ command: "error", line: String(last.line) });
    expect(lines.slice(0, -1).map(({ command }) => command[0])).toEqual(
      "e".repeat(12).concat("w".repeat(11)).split(""),
    );
    expect(lines.at(-1)).toContain("2 errors and 1 warning are not shown");
  });

  test("a skill's text starts no command and sets no property", () => {
    const file = `team/${HOSTILE_FOLDER}/SKILL.md`;
    expect(linesOf(hostile())).toEqual([
      {
        command: "error",
        file: file.replace("\x1B", "\\u{1b}"),
        line: "1",
        endLine: "1",
        title: "sea/say",
        message: `${visibleLine(file)}:1:1: ${visibleLine(HOSTILE)}\n${visibleLine(HOSTILE)}`,
      },
      "Checked 1 skill: 1 error.",
    ]);
  });

  test("what is set aside is counted, not annotated", () => {
    expect(linesOf(partlySetAside())).toMatchObject([{ line: "13" }, `Checked 1 skill: 1 error. ${SET_ASIDE}`]);
  });

  test("a run of no skills says so", () => expect(linesOf(noSkills())).toEqual(["No skills to check."]));
});

describe("the job summary", () => {
  const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

  test("names places from the repository's root, and counts once what is set aside", () => {
    const summary = githubSummary(partlySetAside(), OPTIONS);
    expect(summary).toContain("`team/skills/tide-table/SKILL.md:13`");
    expect(summary).toContain(SET_ASIDE);
    expect(summary.match(/baseline/g)).toHaveLength(1);
  });

  test("a skill's text makes no link and no HTML", () => {
    const nodes = nodesOf(remarkParser(githubSummary(hostile(), OPTIONS)));
    expect(nodes.filter(({ type }) => ["link", "image", "html"].includes(type))).toEqual([]);
    expect(nodes.map(({ value }) => value ?? "").join("")).toContain("</testcase>]]>&amp;");
  });

  test("stays within 1 MiB, with true totals and no fold left open", () => {
    const one = resultOf({ more: "A squall." });
    const [skill] = one.skills;
    const findings = [{ ...skill.findings[0], message: "潮".repeat(400) }];
    const skills = Array.from({ length: 1000 }, () => ({ ...skill, findings }));
    const counts = { ...one.summary, skills: 1000, errors: 1000, suppressed: 1, baselined: 3 };
    const summary = githubSummary({ ...one, skills, summary: counts }, OPTIONS);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toContain("1,000 errors");
    expect(summary.split("<details>").length).toBe(summary.split("</details>").length);
    expect(summary.slice(-300)).toMatch(/The rest is left out.*in the baseline/s);
  });

  test("a run of no skills says so", () => expect(githubSummary(noSkills(), OPTIONS)).toContain("No skills to check."));
});
