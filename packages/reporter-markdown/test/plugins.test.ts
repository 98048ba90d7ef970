import { check, memoryTree } from "@skillcheck/core";
import { plugins } from "@skillcheck/pack-plugins";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { auditVerdicts, markdownReport } from "../src/index.js";
import { read } from "./read-markdown.js";

const MANIFEST = "sea/.claude-plugin/plugin.json";

function marketplace(skillsInSky = 1) {
  const entries = ["sea", "sky"].map((name) => ({ name, source: `./${name}` }));
  const inSky = Array.from({ length: skillsInSky }, (_, index) => ({
    name: `moon-${index}`,
    path: `sky/skills/moon-${index}/SKILL.md`,
  }));
  const files = {
    ".claude-plugin/marketplace.json": JSON.stringify({
      name: "coast",
      owner: { name: "Harbour club" },
      plugins: entries,
    }),
    [MANIFEST]: '{\n  "name": "sea",\n}\n',
    "sky/.claude-plugin/plugin.json": '{ "name": "sky" }',
    ...filesOf({ name: "buoy", path: "sea/skills/buoy/SKILL.md" }, ...inSky),
  };
  return check(memoryTree(files), { packs: [plugins] });
}

test("a manifest's finding stands under a heading for plugins, with its place", () => {
  const { headings, text } = read(markdownReport(marketplace()));
  expect(headings.slice(0, 2)).toEqual(["skillcheck: 1 error", "Plugins, and across skills"]);
  expect(text).toContain(`Error at ${MANIFEST}:2`);
});

test("the table of installs has a row for each skill, and the cause where one does not arrive", () => {
  const { headings, tables } = read(markdownReport(marketplace()));
  expect(headings).toContain("Installed as a plugin");
  const [[columns, buoy, moon]] = tables;
  expect(columns).toEqual(["Skill", "claude-code", "codex", "copilot-cli", "Cause"]);
  expect([buoy[0], buoy[1], buoy.at(-1)]).toEqual(["sea/skills/buoy", "dropped", expect.stringContaining("JSON")]);
  expect(moon).toEqual(["sky/skills/moon-0", "loads", "loads", "loads", ""]);
});

test("a large report counts the skills that arrive everywhere", () => {
  const { tables, text } = read(markdownReport(marketplace(12)));
  expect(tables.at(-1).map(([skill]) => skill)).toEqual(["Skill", "sea/skills/buoy"]);
  expect(text).toContain("12 skills load on every host checked: claude-code, codex, copilot-cli.");
});

test("an audit lists each plugin without skills, with its decision and the reasons", () => {
  const audited = [{ path: "sea|sky", security: { decision: "block", reasons: ["A hook runs a download."] } }];
  const { headings, tables } = read(auditVerdicts({ skills: [], plugins: audited }));
  expect(headings).toEqual(["Plugins without skills"]);
  expect(tables[0][1]).toEqual(["sea|sky", "block", "A hook runs a download."]);
});
