import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { ROOT } from "./workspace.js";

/** Left to be loaded from where they are installed: jiti finds files beside itself, and the others are seldom needed. */
const EXTERNAL = ["jiti", "typescript", "chokidar", "vscode-languageserver", "ai", "@ai-sdk/*", "zod"];

/** jsonc-parser's main build loads its parts in a way that a bundler cannot follow. */
export const ES_MODULE_BUILDS = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

function replacing(filter: RegExp, text: string, replacement: string): Plugin {
  return {
    name: `replace ${text}`,
    setup: (bundler) =>
      bundler.onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        if (!source.includes(text)) throw new Error(`${path} no longer holds ${text}.`);
        return { contents: source.replace(text, () => replacement), loader: "default" };
      }),
  };
}

/**
 * satteri's fifty modules take longer to load than a skill takes to check, so they are bundled. Its native part is still
 * found beside the installed package, which is why its version is pinned.
 */
const bundleSatteri = [
  replacing(/[\\/]fast-parser\.ts$/, 'createRequire(import.meta.url)("satteri")', 'require("satteri")'),
  replacing(
    /[\\/]satteri[\\/]index\.js$/,
    "createRequire(import.meta.url)",
    'createRequire(createRequire(import.meta.url).resolve("satteri"))',
  ),
];

/** The functions that the syntax trees take from each parser. */
const PARSERS: Readonly<Record<string, readonly string[]>> = {
  "@babel/parser": ["parse"],
  "py-ast": ["parse", "walk"],
};

/** Most runs parse no script, so a parser's module is run only at the first call to it. */
const lazyParsers: Plugin = {
  name: "lazy parsers",
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:@babel\/parser|py-ast)$/ }, ({ path, kind, resolveDir }) =>
      kind === "import-statement" ? { path, namespace: "lazy", pluginData: resolveDir } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path, pluginData }) => ({
      contents: PARSERS[path]
        ?.map((name) => `export const ${name} = (...args) => require("${path}").${name}(...args);`)
        .join("\n"),
      resolveDir: String(pluginData),
    }));
  },
};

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
  import { CODE_CACHE, loadBundledCommand } from "./bin/command.js";
  const { main, script } = loadBundledCommand();
  for (const format of ["terminal", "json"]) await main(["examples/skills", "--no-config", "--format", format]);
  writeFileSync(CODE_CACHE, script.createCachedData());`;

/** Builds the command as one script, which bin/command.js loads, and caches the code that a check compiles. */
export async function bundleCommand(): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["apps/cli/src/index.ts"],
    outfile: join(ROOT, "dist/cli.cjs"),
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20.19",
    external: EXTERNAL,
    alias: ES_MODULE_BUILDS,
    plugins: [...bundleSatteri, lazyParsers, await precomputingWords()],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '(function (module, require, bundleUrl, __dirname) { "use strict";' },
    footer: { js: "})" },
    minifyWhitespace: true,
    logLevel: "warning",
  });
  // In a process of its own, since V8 takes a cache only under the flags that it was made with.
  execFileSync(process.execPath, ["--input-type=module", "--eval", WARM_UP], {
    cwd: ROOT,
    stdio: ["ignore", "ignore", "inherit"],
  });
}
