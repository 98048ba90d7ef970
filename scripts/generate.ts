// Writes every generated file. With --check it writes nothing, and fails where one is stale.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import type { Generator } from "./generated/generated-files.js";
import { ROOT } from "./workspace.js";

const modules = globSync("scripts/generated/*.ts", { cwd: ROOT, ignore: "**/generated-files.ts" }).sort();
const files: Record<string, string> = {};
// One at a time: jiti hands a second importer a module that is still loading.
for (const path of modules)
  Object.assign(files, await ((await import(`../${path}`)) as { generate: Generator }).generate());

const current = (path: string): string | undefined =>
  existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), "utf8") : undefined;
const leftOver = globSync("docs/rules/**", { cwd: ROOT }).filter((path) => !(path in files));
const stale = Object.entries(files).filter(([path, text]) => current(path) !== text);

if (process.argv.includes("--check")) {
  for (const path of [...leftOver, ...stale.map(([path]) => path)]) {
    console.error(`${path} is stale: run npm run generate`);
    process.exitCode = 1;
  }
} else {
  for (const path of leftOver) rmSync(join(ROOT, path));
  for (const [path, text] of stale) {
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), text);
  }
}
