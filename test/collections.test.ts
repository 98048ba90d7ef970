import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { similarityIndex } from "../rulepacks/best-practices/src/similar-sets.js";
import { project } from "./support/project.js";

test("under --user, a project's skill is told that one in the home folder shares its name", () => {
  const { root, json } = project(
    filesOf({ path: "app/.claude/skills/tide-table/SKILL.md" }, { path: "home/.claude/skills/tide-table/SKILL.md" }),
  );
  const options = { cwd: "app", env: { HOME: join(root, "home"), USERPROFILE: join(root, "home") } };
  expect(json([], options).findings).toEqual([]);
  expect(json(["--user"], options).findings).toMatchObject([
    {
      rule: "best-practices/duplicate-name",
      file: ".claude/skills/tide-table/SKILL.md",
      message: expect.stringContaining("home folder"),
    },
  ]);
});

test("the index finds just what comparing all pairs would", () => {
  const words = fc.uniqueArray(fc.constantFrom(..."abcdefghij"), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(words, { maxLength: 30 }), fc.constantFrom(0.5, 0.7, 0.9, 1), (sets, threshold) => {
      const similarTo = similarityIndex([...sets.keys()], (index) => sets[index], threshold);
      for (const [index, own] of sets.entries()) {
        const isAlike = (other) =>
          own.filter((word) => other.includes(word)).length / new Set([...own, ...other]).size >= threshold;
        expect(new Set(similarTo(index))).toEqual(
          new Set([...sets.keys()].filter((other) => other !== index && isAlike(sets[other]))),
        );
      }
    }),
    { seed: 1 },
  );
});
