import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const BUNDLE = new URL("../dist/cli.cjs", import.meta.url);
export const CODE_CACHE = new URL("../dist/cli.cache", import.meta.url);

/**
 * Loads the bundled command, if it is built. Node 20 has no compile cache of its own, so the build leaves V8's beside
 * the bundle. Another version of Node ignores it and compiles afresh.
 */
export function loadBundledCommand() {
  if (!existsSync(BUNDLE)) return undefined;
  const cachedData = existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined;
  const script = new Script(readFileSync(BUNDLE, "utf8"), { filename: fileURLToPath(BUNDLE), cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, createRequire(BUNDLE), BUNDLE.href, fileURLToPath(new URL(".", BUNDLE)));
  return { main: module.exports.main, script };
}
