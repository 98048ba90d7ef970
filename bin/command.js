// An import would load all that these modules can offer, such as file streams.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");
const { crc32 } = process.getBuiltinModule("node:zlib");

const BUNDLE = new URL("../dist/cli.cjs", import.meta.url);

/** Loads the bundled command. Node 20 has no compile cache of its own, so the build leaves V8's beside the bundle. */
export async function loadCommand() {
  const code = existsSync(BUNDLE) ? readFileSync(BUNDLE) : await (await import("./first-run.js")).bundleOfSources();
  // V8 compares only the length of the source, and would run stale code after an edit that keeps it.
  const checksum = crc32(code).toString(16);
  const codeCache = new URL(`cli-${checksum}-${process.versions.v8}.cache`, BUNDLE);
  const cachedData = existsSync(codeCache) ? readFileSync(codeCache) : undefined;
  const script = new Script(code.toString(), { filename: fileURLToPath(BUNDLE), cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, createRequire(BUNDLE), BUNDLE.href, fileURLToPath(new URL(".", BUNDLE)));
  return { main: module.exports.main, script, codeCache, checksum };
}
