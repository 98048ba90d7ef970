import { readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { digestOf } from "./digest.js";

/**
 * A config file whose result may depend on something outside the cache key. `how` says what, as in "imports node:fs".
 */
export interface Uncacheable {
  readonly file: string;
  readonly how: string;
}

/** It also matches in comments and strings. That is harmless: at worst the key covers one file too many. */
const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["'`]([^"'`\n$]+)["'`]/g;
const COMPUTED_IMPORT = /(?<![\w.])(?:import|require)\((?!\s*(?:"[^"]*"|'[^']*'|`[^`$]*`)\s*[,)]|\))|\bcreateRequire\b/;
const VARIABLE = /\bprocess\.env\b(?:\??\.(\w+)|\[["'](\w+)["']\])?/g;
const CLOCK = /\bDate\.now\b|\bnew Date\b(?!\([^)])/;
/** Node's modules that give the same answer on every call. */
const PURE = /^(?:node:)?(?:assert|buffer|crypto|path|querystring|string_decoder|url|util|zlib)(?:\/|$)/;
/** A config gets these from the running build. */
const PROVIDED = /^skillcheck(?:\/|$)/;

/**
 * A digest of some config files, of all that they import however indirectly, and of the environment variables that
 * this code names. That covers the config's settings and its own packs.
 */
export async function digestOfCode(files: readonly string[]): Promise<string | Uncacheable> {
  if (files.length === 0) return "";
  const { createJiti } = await import("jiti");
  const parts: unknown[] = [];
  const reached = new Set(files);
  for (const file of reached) {
    const text = readFileSync(file, "utf8");
    parts.push(file, digestOf(text));
    if (!/\.[cm]?[jt]sx?$/.test(file)) continue;
    if (COMPUTED_IMPORT.test(text)) return { file, how: "loads code by a name that it works out" };
    if (CLOCK.test(text)) return { file, how: "reads the clock" };
    for (const [, dotted, name = dotted] of text.matchAll(VARIABLE))
      parts.push(name === undefined ? process.env : process.env[name]);

    const jiti = createJiti(file, { fsCache: false });
    for (const [, specifier = ""] of text.matchAll(IMPORT)) {
      if (PURE.test(specifier) || PROVIDED.test(specifier)) continue;
      if (isBuiltin(specifier)) return { file, how: `imports ${specifier}` };
      // A package may offer one file to `import`, and another to `require`.
      const found = ["import", "require"].flatMap((condition) => {
        const url = jiti.esmResolve(specifier, { try: true, conditions: ["node", condition] });
        return url?.startsWith("file:") ? [realpathSync(fileURLToPath(url))] : [];
      });
      parts.push(found);
      for (const path of found) reached.add(path);
    }
  }
  return digestOf(JSON.stringify(parts));
}
