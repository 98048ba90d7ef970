import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { OWN_ENV, project, ROOT } from "./support/project.js";

/** A copy of some of this checkout's files, with its dependencies and a skill. */
function copyOf(...patterns) {
  const made = project({ ...filesOf({}), node_modules: { link: join(ROOT, "node_modules") } });
  for (const file of globSync(["package.json", "bin/*", ...patterns], { cwd: ROOT }))
    cpSync(join(ROOT, file), join(made.root, file));
  const node = (args, cache = "cache") =>
    spawnSync(process.execPath, args, {
      cwd: made.root,
      env: { ...process.env, XDG_CACHE_HOME: join(made.root, cache) },
      encoding: "utf8",
    });
  return { ...made, node, check: (cache?) => node(["bin/skillcheck.js", "skills", "--pack", "spec"], cache).stdout };
}

test("V8 accepts the build's code cache, and an edit of the same length takes effect", () => {
  const { node, check, read, write } = copyOf("dist/cli*");
  const ask = 'console.log((await (await import("./bin/command.js")).loadCommand()).script.cachedDataRejected)';
  expect(node(["--input-type=module", "--eval", ask]).stdout).toMatch("false");
  write({ "dist/cli.cjs": read("dist/cli.cjs").replaceAll("Checked ", "Scanned ") });
  expect(check()).toContain("Scanned 1 skill");
});

test("without dist/, the first run bundles the command, and later ones reuse it until a source changes", () => {
  const { root, check, write } = copyOf("scripts/command-script.ts");
  const saying = (word) => ({ "packages/core/src/word.ts": `export const word: string = "${word}";` });
  write({
    "apps/cli/src/index.ts": 'import { word } from "@skillcheck/core"; export const main = () => console.log(word);',
    "packages/core/package.json": '{ "name": "@skillcheck/core" }',
    "packages/core/src/index.ts": 'export * from "./word.js";',
    "rulepacks/README.md": "",
    ...saying("ebb"),
  });
  const bundles = () => globSync("cache/skillcheck/command/**", { cwd: root, absolute: true });
  expect(check()).toBe("ebb\n");
  const [bundle] = bundles();
  const { mtimeMs } = statSync(bundle);
  expect([check(), statSync(bundle).mtimeMs]).toEqual(["ebb\n", mtimeMs]);

  write(saying("low"));
  expect([check(), bundles().length]).toEqual(["low\n", 1]);
  expect(check("package.json/cannot-be-written")).toBe("low\n");
});

test("npm pack in a checkout that is not built fails, and leaves no tarball", () => {
  const { root } = copyOf("scripts/assert-built.js");
  const { status, stderr } = spawnSync("npm pack", { cwd: root, env: OWN_ENV, shell: true, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("skillcheck is not built")]);
  expect(readdirSync(root).filter((name) => name.endsWith(".tgz"))).toEqual([]);
});
