import { maskFor, maskStrings } from "../rules/masking.js";
import type { Pack } from "../rules/pack.js";

/** The keys under which the results of any command hold a path, or a list of paths. */
const PATH_KEYS = new Set([
  "path",
  "file",
  "pluginFolders",
  "against",
  "added",
  "changed",
  "removed",
  "removedPlugins",
  "unverified",
  "untested",
  "nameOnly",
]);

function collectPaths(data: unknown, paths: Set<string>, isPath = false): void {
  if (typeof data === "string" && isPath) paths.add(data);
  if (typeof data !== "object" || data === null) return;
  if (Array.isArray(data)) for (const item of data) collectPaths(item, paths, isPath);
  else for (const key in data) collectPaths(data[key as keyof typeof data], paths, PATH_KEYS.has(key));
}

/**
 * A result as a report may show it, with any secret in the name of a file or folder masked. A run itself keeps the real
 * paths, since fixes, baselines and editors find files by them.
 */
export function withMaskedPaths<Result>(result: Result, packs: readonly Pack[]): Result {
  const paths = new Set<string>();
  collectPaths(result, paths);
  const names = [...new Set([...paths].flatMap((path) => path.split("/")))].join("\n");
  const secrets = packs.flatMap(({ findSecrets }) => findSecrets?.(names) ?? []);
  return secrets.length === 0 ? result : maskStrings(result, maskFor([], secrets));
}
