import { buffer } from "node:stream/consumers";
import {
  contentSource,
  ignoredNote,
  listed,
  SkillcheckError,
  whyNoSkills,
  type Discovery,
  type FileTree,
  type ResolvedConfig,
} from "@skillcheck/core";
import { countIgnored, diskTree, findSkills, type FindOptions } from "@skillcheck/node";
import type { DiscoveryFlags } from "./flags.js";

export const STANDARD_INPUT = "-";

/** Without a path, a command takes the working folder. */
export const orWorkingFolder = (paths: readonly string[]): readonly string[] => (paths.length > 0 ? paths : ["."]);

export function findOptionsOf(flags: DiscoveryFlags, config: ResolvedConfig | undefined, tree: FileTree): FindOptions {
  return { user: flags.user, ignore: flags["no-ignore"] ? false : config, tree };
}

/** The skills and plugins that a command's arguments name. Finding no skill is an error, unless a plugin will do. */
export async function findTargets(
  args: readonly unknown[],
  flags: DiscoveryFlags,
  config: ResolvedConfig,
  { tree = diskTree(), takesPlugins = false }: { readonly tree?: FileTree; readonly takesPlugins?: boolean } = {},
): Promise<Discovery> {
  const given = orWorkingFolder(args.map(String));
  const paths = given.filter((path) => path !== STANDARD_INPUT);
  const found = findSkills(paths, findOptionsOf(flags, config, tree));
  const piped = given.includes(STANDARD_INPUT) ? [contentSource(await buffer(process.stdin), "<stdin>")] : [];
  const sources = [...found.sources, ...piped];
  if (sources.length > 0 || (takesPlugins && found.plugins?.length)) return { ...found, sources };

  const ignored = found.unread?.length ? 0 : countIgnored(tree, found);
  const cause = ignoredNote({ ignored }) || whyNoSkills(found);
  throw new SkillcheckError(
    `No skills found in ${listed(
      paths.map((path) => `"${path}"`),
      "or",
    )}. ${cause}`,
  );
}
