import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { exportsOf } from "../scripts/declarations/exports.js";
import { readModules } from "../scripts/declarations/modules.js";
import { publishedPackages, ROOT, ROOT_ENTRIES } from "../scripts/workspace.js";
import { project } from "./support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const modules = readModules();
const rootExports = exportsOf(modules, ROOT_ENTRIES.library);
const isPublic = (name) => rootExports.get(name)?.isDeprecated === false;

const SOURCES = {
  skillcheck: ROOT_ENTRIES.library,
  "skillcheck/testing": ROOT_ENTRIES.testing,
  "@skillcheck/recommended/catalog": "packages/recommended/src/catalog.ts",
  ...Object.fromEntries(publishedPackages().map(({ name, folder }) => [name, `${folder}/src/index.ts`])),
};

// No command rewrites released-names.json. If this fails, export the name again, as deprecated if it has moved.
test.each(Object.entries(JSON.parse(read("test/released-names.json"))))(
  "%s still exports every name that it was released with",
  async (entry, { values, types }) => {
    const loaded = await import(join(ROOT, SOURCES[entry]));
    expect(values.filter((name) => loaded[name] === undefined)).toEqual([]);
    const declared = exportsOf(modules, SOURCES[entry]);
    expect(types.filter((name) => !declared.has(name))).toEqual([]);
  },
);

test("the built-in packs and analyses take from core only what `skillcheck` offers to any pack", () => {
  const taken = globSync("{rulepacks/*,packages/analysis}/src/**/*.ts", { cwd: ROOT }).flatMap((file) =>
    parse(read(file), { sourceType: "module", plugins: ["typescript"] })
      .program.body.filter(({ source }) => source?.value.startsWith("@skillcheck/core"))
      .flatMap(({ specifiers = [{}] }) => specifiers)
      .map(({ imported, local }) => ({ file, name: (imported ?? local)?.name })),
  );
  expect(taken.map(({ name }) => name)).toContain("defineRule");
  const others = taken.filter(({ name }) => !isPublic(name));
  expect(others, "Export these from packages/recommended/src/public.ts, or do without them").toEqual([]);
});

test("docs/api.md describes just the values that `skillcheck` exports and has not deprecated", async () => {
  const values = Object.keys(await import(join(ROOT, ROOT_ENTRIES.library))).filter(isPublic);
  const tables = read("docs/api.md").replace(/^.*?^## /ms, "");
  const described = tables.match(/^\| `[^|]*/gm).flatMap((cell) => cell.match(/\w+/g));
  expect(new Set(described)).toEqual(new Set(values));
});

test("the built entries export what their sources do, from one copy of core", async () => {
  const built = {};
  for (const [entry, source] of Object.entries(ROOT_ENTRIES)) {
    built[entry] = await import(join(ROOT, `bin/${entry}.js`));
    const names = Object.keys(await import(join(ROOT, source)));
    expect(names.filter((name) => built[entry][name] === undefined)).toEqual([]);
  }
  const { Passage, contentSource, remarkParser, Skill } = built.library;
  expect(built.internal.Passage).toBe(Passage);
  const skill = new Skill(contentSource("---\ndescription: Use when asked about tides.\n---\n"), remarkParser);
  expect(built.analysis.findTrigger(skill)).toBeInstanceOf(Passage);
});

test("the built types know the built-in packs' config keys, and those that a user's pack declares", () => {
  const { root } = project({
    "package.json": '{ "type": "module" }',
    "node_modules/skillcheck": { link: ROOT },
    "own.ts": `import { defineConfig, definePack, type Finding, type SkillResult } from "skillcheck";
declare module "skillcheck" {
  interface SkillAdditions { readonly owner: string }
  interface FindingAdditions { readonly team: string }
  interface ConfigSettings { readonly teams: string[] }
}
definePack({ name: "owners", rules: [], finish: ({ add }) => add("owner", "payments") });
export const read = (result: SkillResult, finding: Finding) => [result.owner, result.security, finding.team];
defineConfig({ teams: [], score: true, hosts: ["codex"], policy: {}, scanLimits: {}, formats: {} });
// @ts-expect-error An unknown key.
defineConfig({ policy: { licences: [] } });`,
  });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "own.ts"];
  const tsc = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags], { cwd: root });
  expect([tsc.status, tsc.stdout.toString()]).toEqual([0, ""]);
});
