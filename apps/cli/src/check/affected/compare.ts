import { setImmediate } from "node:timers/promises";
import {
  allFindings,
  collectionFolderOf,
  discover,
  run,
  shownFileOf,
  withRules,
  unfolded,
  type Discovery,
  type FileTree,
  type Finding,
  type PluginSource,
  type ResolvedConfig,
  type RunOptions,
  type SkillSource,
} from "@skillcheck/core";
import type { Reach } from "./reach.js";

/** What is needed to check something as it is, and as it was. */
export interface Comparison {
  readonly earlier: FileTree;
  readonly config: ResolvedConfig;
  readonly options: RunOptions;
}

/** Of the skills and plugins that the change may affect, those that have a new error or warning. */
export async function worsened(
  { sources, plugins = [] }: Discovery,
  reach: Reach,
  { earlier, config, options }: Comparison,
): Promise<(SkillSource | PluginSource)[]> {
  const alone = withRules(config, ({ rule }) => rule.kind === "skill" || rule.kind === "plugin");
  function hasWorsened(discoveryIn: (tree?: FileTree) => Discovery): boolean {
    const faultsIn = (tree?: FileTree): Finding[] =>
      allFindings(run(discoveryIn(tree), alone, options)).filter(({ severity }) => severity !== "suggestion");
    const faults = faultsIn();
    return faults.length > 0 && hasNew(faults, faultsIn(earlier));
  }

  const found: (SkillSource | PluginSource)[] = plugins.filter(
    (plugin) =>
      reach.hasPlugin(plugin) && hasWorsened((tree = plugin.tree) => ({ sources: [], plugins: [{ ...plugin, tree }] })),
  );
  for (const source of sources) {
    if (!reach.hasSkill(source)) continue;
    if (hasWorsened((tree = source.tree) => ({ sources: [{ ...source, tree }] }))) found.push(source);
    // Node frees the native parser's memory only between turns of the event loop.
    await setImmediate();
  }
  return found;
}

/**
 * The skills that now fail a rule which compares skills, and did not before. Lesser findings do not count here, since a
 * duplicate is also reported in the changed skill.
 */
export function failedBySiblings(
  all: readonly SkillSource[],
  isStrict: boolean,
  { earlier, config, options }: Comparison,
): SkillSource[] {
  const fails = (level: string): boolean => level === "error" || (isStrict && level === "warning");
  const comparing = withRules(
    { ...config, packs: [] },
    ({ rule, level }) => rule.kind === "collection" && fails(level === "on" ? rule.severity : level),
  );
  const compared = all.filter(({ folder }) => comparing.rulesFor(folder).size > 0);
  const failuresOf = (discovery: Discovery): Map<string, Finding[]> =>
    new Map(
      run({ sources: discovery.sources }, comparing, options).skills.map(({ file, findings }) => [
        file,
        findings.filter(({ severity }) => fails(severity)),
      ]),
    );

  const present = failuresOf({ sources: compared });
  const failing = compared.filter((source) => present.get(shownFileOf(source))?.length);
  const roots = new Map(failing.map((source) => [collectionFolderOf(source), source]));
  const past = failuresOf(
    discover(
      earlier,
      [...roots].map(([folder, source]) => ({ ...source, folder })),
    ),
  );
  return failing.filter((source) =>
    hasNew(present.get(shownFileOf(source)) ?? [], past.get(shownFileOf(source)) ?? []),
  );
}

/** Whether a finding has no counterpart among the earlier ones, or is a size that has grown. */
function hasNew(findings: readonly Finding[], earlier: readonly Finding[]): boolean {
  const left = earlier.flatMap(unfolded);
  for (const { file, fingerprint, severity, figure = 0 } of findings.flatMap(unfolded)) {
    const index = left.findIndex(
      (old) =>
        old.file === file &&
        old.fingerprint === fingerprint &&
        old.severity === severity &&
        (old.figure ?? 0) >= figure,
    );
    if (index === -1) return true;
    left.splice(index, 1);
  }
  return false;
}
