import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { commandScript, ES_MODULE_BUILDS, EXTERNAL, replacing } from "./command-script.js";
import { ROOT } from "./workspace.js";

/** Spares each run the parsing of the built-in tables' patterns. */
async function precomputingWords(): Promise<Plugin> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/required-words.ts"],
    write: false,
    bundle: true,
    // A table is defined as its module loads, whatever the packages say of side effects.
    ignoreAnnotations: true,
    platform: "node",
    external: EXTERNAL,
    alias: ES_MODULE_BUILDS,
    define: { "import.meta.url": JSON.stringify(import.meta.url) },
    logLevel: "warning",
  });
  const json = execFileSync(process.execPath, ["-"], { cwd: ROOT, input: outputFiles[0]?.text, encoding: "utf8" });
  return replacing(/[\\/]precomputed-words\.ts$/, "= {}", `= JSON.parse(${JSON.stringify(json)})`);
}

const WARM_UP = `
  import { writeFileSync } from "node:fs";
  import { loadCommand } from "./bin/command.js";
  const { main, script, codeCache } = await loadCommand();
  for (const format of ["terminal", "json"]) await main(["examples/skills", "--no-config", "--format", format]);
  for (const _ of ["fill", "reuse"]) await main(["examples/skills", "--no-config", "--cache"]);
  writeFileSync(codeCache, script.createCachedData());`;

/** Builds dist/cli.cjs, and caches the code that a check compiles. */
export async function bundleCommand(): Promise<void> {
  mkdirSync(join(ROOT, "dist"), { recursive: true });
  writeFileSync(join(ROOT, "dist/cli.cjs"), await commandScript({ plugins: [await precomputingWords()] }));
  // In a process of its own, since V8 takes a cache only under the flags that it was made with.
  const results = mkdtempSync(join(tmpdir(), "skillcheck-warm-up-"));
  execFileSync(process.execPath, ["--input-type=module", "--eval", WARM_UP], {
    cwd: ROOT,
    env: { ...process.env, XDG_CACHE_HOME: results },
    stdio: ["ignore", "ignore", "inherit"],
  });
  rmSync(results, { recursive: true });
}
