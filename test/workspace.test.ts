import { readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "@skillcheck/recommended";
import { expect, test } from "vitest";
import { publishedPackages, ROOT } from "../scripts/workspace.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

test("the root package depends on all that the packages depend on", () => {
  const needed = publishedPackages().flatMap(({ dependencies = {} }) => Object.entries(dependencies));
  expect(manifest.dependencies).toEqual({
    ...Object.fromEntries(needed.filter(([name]) => !name.startsWith("@skillcheck/"))),
    esbuild: expect.any(String),
  });
});

test("nothing makes npm build the root package when it is installed from git, which would leave a dead command", () => {
  expect(Object.keys(manifest.scripts).filter((name) => /^(?:build|prepare|prepack|\w*install)$/.test(name))).toEqual(
    [],
  );
  expect(manifest).not.toHaveProperty("workspaces");
});

test("every package is guarded against a publish without its build", () => {
  const unguarded = [manifest, ...publishedPackages()].filter(
    ({ scripts }) => !scripts.prepublishOnly?.endsWith("scripts/assert-built.js"),
  );
  expect(unguarded.map(({ name }) => name)).toEqual([]);
});

test("the scripts run the pnpm that the project pins", () => {
  expect(manifest.scripts.pnpm).toBe(`npx --yes ${manifest.packageManager}`);
});

test("every built-in rule says why it matters and where it comes from", () => {
  const lacking = catalog.packs.flatMap((pack) =>
    pack.rules.filter(({ why, source }) => !why || !source).map(({ name }) => `${pack.name}/${name}`),
  );
  expect(lacking).toEqual([]);
});

test("rules supersede and retune only rules that exist", () => {
  const ids = catalog.packs.flatMap((pack) => pack.rules.map(({ name }) => `${pack.name}/${name}`));
  const named = catalog.packs.flatMap(({ rules, retune = {} }) => [
    ...Object.keys(retune),
    ...rules.flatMap(({ supersedes = [] }) => supersedes),
  ]);
  expect(named.filter((id) => !ids.includes(id))).toEqual([]);
});
