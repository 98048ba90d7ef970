import { publishedPackages, readManifest } from "../workspace.js";
import type { Generator } from "./generated-files.js";

/**
 * The root package carries every package's code, so it needs all of their third-party dependencies. Its own is esbuild,
 * with which an install from a git URL bundles the command.
 */
export const generate: Generator = () => {
  const ranges = new Map([["esbuild", readManifest(".").dependencies?.["esbuild"] ?? "*"]]);
  for (const [name, range] of publishedPackages().flatMap(({ dependencies = {} }) => Object.entries(dependencies))) {
    if (name.startsWith("@skillcheck/")) continue;
    if ((ranges.get(name) ?? range) !== range) throw new Error(`The packages ask for two ranges of ${name}.`);
    ranges.set(name, range);
  }
  const dependencies = Object.fromEntries([...ranges].sort(([a], [b]) => (a < b ? -1 : 1)));
  return { "package.json": `${JSON.stringify({ ...readManifest("."), dependencies }, undefined, 2)}\n` };
};
