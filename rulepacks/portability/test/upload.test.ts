import { check, memoryTree } from "@skillcheck/core";
import { skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { portability } from "../src/index.js";

const MAIN = { "tide-table/SKILL.md": skillText() };
const ZIP = { format: "zip", hasBackslashes: false };
const many = (count, folder = "tide-table/assets") =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/${index}.csv`, "a"]));
const sized = (bytes) => ({ ...MAIN, "tide-table/big.bin": new Uint8Array(bytes - skillText().length) });

function checked(files, archive, hosts = ["claude-upload"]) {
  const { skills } = check({ ...memoryTree(files), archive }, { packs: [portability], hosts });
  return skills.find(({ name }) => name === "tide-table");
}

test.each([
  ["200 files", { ...MAIN, ...many(199) }],
  ["30 MB", sized(30 * 2 ** 20)],
  ["caches, which are not packed", { ...MAIN, ...many(300, "tide-table/__pycache__") }],
  [
    "a folder in a plugin, beside other skills",
    {
      "p/skills/tide-table/SKILL.md": skillText(),
      "p/skills/b/SKILL.md": skillText({ name: "b" }),
      "p/.claude-plugin/plugin.json": "{}",
    },
  ],
  ["a zip of the folder", { ...MAIN, ".DS_Store": "" }, ZIP],
  ["a zip of the folder's content", { "SKILL.md": skillText(), "scripts/a.sh": "" }, ZIP],
])("an upload takes %s", (_, files, archive) => {
  expect(checked(files, archive)).toMatchObject({ hosts: { "claude-upload": { status: "loads" } }, findings: [] });
});

const [DOCS, USERS] = ["(by its docs)", "(by errors that users quote)"];
test.each([
  ["201 files, over 200", USERS, { ...MAIN, ...many(200) }, undefined],
  ["201 files, over 200", USERS, { ...MAIN, ...many(200, "tide-table/__pycache__") }, ZIP],
  ["30.1 MB", DOCS, sized(30 * 2 ** 20 + 1), undefined],
  ['"more/b/SKILL.md"', USERS, { ...MAIN, "tide-table/more/b/SKILL.md": skillText({ name: "b" }) }, undefined],
  ["2 SKILL.md files", USERS, { ...MAIN, "b/SKILL.md": skillText({ name: "b" }) }, ZIP],
  ["plugin manifest", USERS, { ...MAIN, "tide-table/.claude-plugin/plugin.json": "{}" }, undefined],
  ["plugin manifest", USERS, { "skills/tide-table/SKILL.md": skillText(), ".claude-plugin/plugin.json": "{}" }, ZIP],
  ["2 folders deep", DOCS, { "skills/tide-table/SKILL.md": skillText() }, ZIP],
  ['"docs/a.md" outside', DOCS, { ...MAIN, "docs/a.md": "" }, ZIP],
  ["backslash", USERS, { ...MAIN, "tide-table/a\\b.txt": "" }, undefined],
  ["backslashes", USERS, MAIN, { ...ZIP, hasBackslashes: true }],
  ["tarball", DOCS, MAIN, { ...ZIP, format: "tarball" }],
])("an upload refuses a package: %s %s", (reason, evidence, files, archive) => {
  const { hosts, findings } = checked(files, archive);
  expect(hosts["claude-upload"]).toEqual({ status: "dropped", reason: expect.stringContaining(reason) });
  expect(findings).toMatchObject([{ severity: "error", message: expect.stringContaining(evidence) }]);
  expect(checked(files, archive, []).findings).toEqual([]);
});
