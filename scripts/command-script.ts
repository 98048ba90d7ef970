// An install from a git URL runs this file too, so it ships with the package and imports no development dependency.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type Plugin } from "esbuild";

/** Left to be loaded from where they are installed: jiti finds files beside itself, and the others are seldom needed. */
export const EXTERNAL = ["jiti", "typescript", "chokidar", "vscode-languageserver", "ai", "@ai-sdk/*", "zod"];

/** jsonc-parser's main build loads its parts in a way that a bundler cannot follow. */
export const ES_MODULE_BUILDS = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

export function replacing(filter: RegExp, text: string, replacement: string): Plugin {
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

/** Modules that are slow to load and that most runs never call, with the functions and classes that we take from each. */
const SELDOM_USED: Readonly<Record<string, readonly string[]>> = {
  "@babel/parser": ["parse"],
  "py-ast": ["parse", "walk"],
  fflate: ["Gunzip", "Inflate", "zipSync"],
  "node:crypto": ["createHash", "hash", "randomUUID"],
};

/** Has each of them loaded at the first call to it. */
const lazyModules: Plugin = {
  name: "lazy modules",
  setup(bundler) {
    const filter = new RegExp(`^(?:${Object.keys(SELDOM_USED).join("|")})$`);
    bundler.onResolve({ filter }, ({ path, kind, resolveDir }) =>
      kind === "import-statement" ? { path, namespace: "lazy", pluginData: resolveDir } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path, pluginData }) => ({
      contents: SELDOM_USED[path]
        ?.map(
          (name) => `export function ${name}(...args) {
            const real = require("${path}").${name};
            return new.target ? new real(...args) : real(...args);
          }`,
        )
        .join("\n"),
      resolveDir: String(pluginData),
    }));
  },
};

/** The command as one script, in the form that bin/command.js loads. */
export async function commandScript({ alias, plugins = [] }: Pick<BuildOptions, "alias" | "plugins">): Promise<Buffer> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints: ["apps/cli/src/index.ts"],
    write: false,
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20.19",
    external: EXTERNAL,
    alias: { ...ES_MODULE_BUILDS, ...alias },
    plugins: [...bundleSatteri, lazyModules, ...plugins],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '(function (module, require, bundleUrl, __dirname) { "use strict";' },
    footer: { js: "})" },
    // Otherwise esbuild wraps each module in an object with its path as the only key. V8 tracks about 1,500 such shapes,
    // and past that it is ten times as slow to add a property to any object that starts with one, as Markdown nodes do.
    minify: true,
    logLevel: "warning",
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}
