import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CACHE, loadSource, ROOT, workspaceEntries } from "./load.js";

const BUILDER = "scripts/command-script.ts";

/** The command of an install that has no dist/, as from a git URL. Its first run bundles it into the user's cache. */
export async function bundleOfSources() {
  const entries = workspaceEntries();
  const inputs = [join(ROOT, "package.json"), join(ROOT, BUILDER), ...Object.values(entries).flatMap(filesBeside)];
  const key = digestOf(inputs.flatMap((file) => [file, readFileSync(file)]));
  const file = join(CACHE, "command", digestOf([ROOT]), `${key}.cjs`);
  if (existsSync(file)) return readFileSync(file);

  const code = await (await loadSource(BUILDER)).commandScript({ alias: entries });
  try {
    storeAlone(file, code);
  } catch {
    // Without a cache that can be written, each run bundles again.
  }
  return code;
}

function filesBeside(entry) {
  if (!existsSync(entry)) return [];
  return readdirSync(dirname(entry), { recursive: true, withFileTypes: true })
    .filter((found) => found.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}

function digestOf(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}

/** Writes the file in one step, and removes the bundles of this install's earlier sources. */
function storeAlone(file, code) {
  const folder = dirname(file);
  mkdirSync(folder, { recursive: true });
  const temporary = join(folder, randomUUID());
  writeFileSync(temporary, code, { flush: true });
  renameSync(temporary, file);
  for (const name of readdirSync(folder)) if (join(folder, name) !== file) rmSync(join(folder, name), { force: true });
}
