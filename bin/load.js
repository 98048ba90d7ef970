import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "skillcheck");

/** Imports a part of the bundle. An install from a git URL has no bundle, and runs `source` through jiti instead. */
export async function load(bundled, source) {
  const bundle = new URL(`../dist/${bundled}`, import.meta.url);
  return existsSync(bundle) ? import(bundle.href) : loadSource(source);
}

export async function loadSource(source) {
  const { createJiti } = await import("jiti");
  const options = { alias: workspaceEntries(), fsCache: join(CACHE, "jiti") };
  return createJiti(import.meta.url, options).import(join(ROOT, source));
}

/** The path of each package's entry, by its name. */
export function workspaceEntries() {
  const folders = ["apps", "packages", "rulepacks"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)),
  );
  return Object.fromEntries(
    folders
      .filter((folder) => existsSync(join(folder, "package.json")))
      .map((folder) => [
        JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name,
        join(folder, "src/index.ts"),
      ]),
  );
}
