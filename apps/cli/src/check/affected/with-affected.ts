import type { Discovery, FileTree, PluginSource, ResolvedConfig, RunOptions, SkillSource } from "@skillcheck/core";
import { earlierTree, onlyChanged, type Change } from "@skillcheck/node";
import { catalog } from "@skillcheck/recommended";
import { tell } from "../../output.js";
import type { CheckFlags } from "../flags.js";
import type { Selection } from "../selection.js";
import { failedBySiblings, worsened } from "./compare.js";
import { EVERYTHING, reachOf } from "./reach.js";
import { changedConfigFile, filesThatLostEntries } from "./settings.js";

interface Context {
  readonly flags: CheckFlags;
  readonly config: ResolvedConfig;
  readonly disk: FileTree;
  readonly options: RunOptions;
}

/** Adds to a selection of changed skills and plugins the unchanged ones in which the change causes a fault. */
export async function withAffected(selection: Selection, context: Context): Promise<Discovery> {
  const { narrowed, sources, plugins = [], neighbours = [] } = selection;
  if (!narrowed) return selection;
  const { changes, whole } = narrowed;
  const { flags, config, disk } = context;
  const others = {
    sources: whole.sources.filter((source) => !sources.includes(source)),
    plugins: whole.plugins?.filter((plugin) => !plugins.includes(plugin)) ?? [],
  };

  const configFile = changedConfigFile(changes, flags);
  if (configFile !== undefined) tell(`${disk.display(configFile)} has changed, so every skill is checked.`);
  const affected = new Set<SkillSource | PluginSource>(
    configFile === undefined
      ? await affectedAmong(others, [...sources, ...neighbours], changes, context)
      : [...others.sources, ...others.plugins],
  );
  const lost = filesThatLostEntries(changes, flags, config);
  const uncovered: Discovery = lost.length > 0 ? onlyChanged(others, lost) : { sources: [] };
  for (const each of [...uncovered.sources, ...(uncovered.plugins ?? [])]) affected.add(each);
  return {
    ...selection,
    // The changed skills stay first, since a worker thread knows only them, by their places in this list.
    sources: [...sources, ...others.sources.filter((source) => affected.has(source))],
    plugins: [...plugins, ...others.plugins.filter((plugin) => affected.has(plugin))],
    neighbours: neighbours.filter((source) => !affected.has(source)),
  };
}

async function affectedAmong(
  unchanged: Discovery,
  all: readonly SkillSource[],
  changes: readonly Change[],
  { flags, config, disk, options }: Context,
): Promise<(SkillSource | PluginSource)[]> {
  // A progress line would count these trial checks as the run's own.
  const comparison = { earlier: earlierTree(disk, changes), config, options: { parser: options.parser } };
  // `reachOf` knows only what the built-in packs read, so with any other pack every skill may be affected.
  const isAllBuiltIn = config.packs.every((pack) => catalog.packs.includes(pack));
  const reach = isAllBuiltIn ? reachOf(changes, disk, comparison.earlier, options.parser) : EVERYTHING;
  const isOnDisk = ({ tree }: SkillSource | PluginSource): boolean => tree === disk;
  const onDisk = { sources: unchanged.sources.filter(isOnDisk), plugins: unchanged.plugins?.filter(isOnDisk) };
  return [
    ...(await worsened(onDisk, reach, comparison)),
    ...failedBySiblings(all.filter(isOnDisk), flags.strict, comparison),
  ];
}
