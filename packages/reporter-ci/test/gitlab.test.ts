import { visibleLine } from "@skillcheck/core";
import { expect, test } from "vitest";
import { gitlabReport } from "../src/index.js";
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

const issuesOf = (result) => JSON.parse(gitlabReport(result, OPTIONS));

test("each finding has the keys that GitLab requires", () => {
  const issues = issuesOf(mixed());
  expect(issues.map(({ severity }) => severity)).toEqual(["major", "minor", "info"]);
  expect(issues[0]).toEqual({
    check_name: "sea/squall",
    description: "It says squall. Say ebb.",
    severity: "major",
    fingerprint: expect.stringMatching(/^[\da-f]{64}$/),
    location: { path: "team/skills/tide-table/SKILL.md", lines: { begin: 12, end: 12 } },
  });
});

test("repeats have fingerprints of their own, since GitLab shows one issue for each", () => {
  const issues = issuesOf(resultOf({ more: "A squall.\nA squall." }, { name: "gale", more: "A squall." }));
  expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(3);
});

test("a skill's text is shown safely, and its path is exact", () => {
  const [{ description, location }] = issuesOf(hostile());
  expect(description).toBe(visibleLine(`${HOSTILE} ${HOSTILE}`));
  expect(location.path).toBe(`team/${HOSTILE_FOLDER}/SKILL.md`);
});

test("what is set aside is counted in one entry", () => {
  expect(issuesOf(partlySetAside())).toMatchObject([
    { severity: "major" },
    { severity: "info", description: SET_ASIDE },
  ]);
});

test("a run of no skills is an empty list", () => expect(issuesOf(noSkills())).toEqual([]));
