// Builds the root package's dist/: the command, the library, and the packages' declarations as one tree. Run after they compile.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { bundleCommand } from "./bundle-command.js";
import { ES_MODULE_BUILDS } from "./command-script.js";
import { publishedPackages, ROOT, ROOT_ENTRIES } from "./workspace.js";

const DIST = join(ROOT, "dist");

rmSync(DIST, { recursive: true, force: true });
await bundleCommand();
await build({
  absWorkingDir: ROOT,
  entryPoints: ROOT_ENTRIES,
  outdir: DIST,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // jiti finds files beside itself.
  external: ["jiti"],
  alias: ES_MODULE_BUILDS,
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
  logLevel: "warning",
});

const packages = publishedPackages();
const typesFolders = new Map(packages.map(({ name, folder }) => [name, basename(folder)]));
for (const { folder } of packages) {
  for (const file of globSync("**/*.d.ts", { cwd: join(ROOT, folder, "dist") })) {
    const target = posix.join(basename(folder), file);
    const pathTo = (module: string): string => `"./${posix.relative(posix.dirname(target), module)}"`;
    const declarations = readFileSync(join(ROOT, folder, "dist", file), "utf8")
      // TypeScript merges additions to a re-exported interface only if all name the same module. Users name `skillcheck`.
      .replaceAll('declare module "@skillcheck/core"', `declare module ${pathTo("recommended/skillcheck.js")}`)
      // The packages are not installed beside the root one, so their names become paths.
      .replace(/"(@skillcheck\/[\w-]+)"/g, (quoted, name: string) =>
        typesFolders.has(name) ? pathTo(`${typesFolders.get(name)}/index.js`) : quoted,
      );
    mkdirSync(dirname(join(DIST, "types", target)), { recursive: true });
    writeFileSync(join(DIST, "types", target), declarations);
  }
}
