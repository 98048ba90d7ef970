import { readFileSync } from "node:fs";
import {
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  parseBaseline,
  type BaselineEntry,
  type ResolvedConfig,
} from "@skillcheck/core";
import {
  BASELINE_NAME,
  findBaseline,
  findConfig,
  isConfigName,
  treePath,
  withRealFolders,
  type Change,
} from "@skillcheck/node";
import type { CheckFlags } from "../flags.js";

const RELATIVE_PATH = /(?<=["'])\.\.?\/[^"'\n]*(?=["'])/g;
const MODULE_ENDS = ["", "/index"].flatMap((name) =>
  ["ts", "mts", "cts", "js", "mjs", "cjs"].map((end) => `${name}.${end}`),
);

const isInOrAboveCwd = (path: string): boolean => isWithin(parentOf(path), withRealFolders(treePath(".")));

/**
 * The changed file that is the config, or that the config names by a relative path, directly or through other files.
 */
export function changedConfigFile(changes: readonly Change[], flags: CheckFlags): string | undefined {
  if (flags["no-config"]) return undefined;
  const config = flags.config === undefined ? findConfig() : treePath(flags.config);
  const files = new Set(config === undefined ? [] : [withRealFolders(config)]);
  for (const file of files) {
    for (const written of textOf(file).match(RELATIVE_PATH) ?? []) {
      const named = joinPath(parentOf(file), written);
      const stem = named.replace(/\.[cm]?js$/, "");
      for (const path of [named, ...MODULE_ENDS.map((end) => stem + end)]) files.add(path);
    }
  }
  // `findConfig` cannot find a config that the change deleted, so that is known by its name and place.
  const wasFound = (path: string): boolean =>
    flags.config === undefined && isConfigName(nameOf(path)) && isInOrAboveCwd(path);
  return changes.find(({ path }) => files.has(path) || wasFound(path))?.path;
}

function textOf(file: string): string {
  try {
    return /\.(?:[cm]?[jt]s|json)$/.test(file) ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}

/** The files of which the baseline accepts less than it did. */
export function filesThatLostEntries(
  changes: readonly Change[],
  flags: CheckFlags,
  { root }: ResolvedConfig,
): string[] {
  if (flags["no-baseline"]) return [];
  const file = findBaseline({ root, file: flags.baseline });
  const isBaseline = (path: string): boolean =>
    path === withRealFolders(file.path) ||
    (flags.baseline === undefined && nameOf(path) === BASELINE_NAME && isInOrAboveCwd(path));
  return changes
    .filter(({ path }) => isBaseline(path))
    .flatMap((change) => {
      const present = new Map(file.read()?.entries.map((entry) => [keyOf(entry), entry]));
      const lost = earlierEntries(change).filter((entry) => {
        const { count = 0, figure = 0 } = present.get(keyOf(entry)) ?? {};
        return count < entry.count || figure < (entry.figure ?? 0);
      });
      return lost.map((entry) => joinPath(parentOf(change.path), entry.file));
    });
}

const keyOf = ({ file, rule, fingerprint }: BaselineEntry): string => [file, rule, fingerprint].join("\0");

function earlierEntries({ path, earlier }: Change): readonly BaselineEntry[] {
  try {
    return parseBaseline(new TextDecoder().decode(earlier?.read()), path).entries;
  } catch {
    // A baseline that was absent or broken accepted nothing.
    return [];
  }
}
