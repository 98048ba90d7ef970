import { roleOfPath } from "@skillcheck/analysis";
import { ancestorsOf, isWithin, relativePath, skillPathOf } from "@skillcheck/core";
import { skillPathsOf, type OpenedTarget } from "../target.js";
import { componentsOf, installersIn } from "./entry-points.js";
import { filesBelow, isCode, isMarkdown, textOf } from "./files.js";
import { filesReachedFrom, pluginScriptsIn, surroundingsOf, type Surroundings } from "./named-files.js";
import { plainFile, type Part, type PartFile } from "./part.js";
import { brings, foldersAboveSkills, pluginsIn } from "./plugins.js";
import { withNamedFiles } from "./reachable-files.js";

/** What a target would install or run besides its skills. */
export function partsOf(target: OpenedTarget): Part[] {
  if (target.kind === "command") return [];
  const skills = skillPathsOf(target);
  if (skills.has(target.folder)) return [];
  const plugins = pluginsIn(target);
  const declared = new Set(plugins.filter(({ declarations }) => declarations.length > 0).map(({ folder }) => folder));
  const known = new Map<string, Surroundings>();
  function around(root: string): Surroundings {
    const isForeign = (path: string): boolean => skills.has(path) || (path !== root && declared.has(path));
    const surroundings = known.get(root) ?? surroundingsOf(target, root, isForeign);
    known.set(root, surroundings);
    return surroundings;
  }
  const skillAround = (path: string): string | undefined => ancestorsOf(path).find((above) => skills.has(above));
  /** A skill's own scan reads its files, but may take a script that only a plugin runs for a test or an example. */
  function isWanted(path: string): boolean {
    const skill = skillAround(path);
    return skill === undefined || (isCode(path) && roleOfPath(relativePath(skill, path)) !== "script");
  }
  const part = (kind: Part["kind"], root: string, seeds: readonly PartFile[], counted: readonly string[]): Part => ({
    kind,
    root,
    files: withNamedFiles(around(root), seeds, isWanted, kind !== "shared"),
    skills: counted,
  });

  const ofPlugins = plugins.flatMap((plugin) => {
    const brought = target.discovery.sources
      .filter((source) =>
        [skillPathOf(source), ...(source.aliases ?? [])].some((path) => brings(plugin, path, plugins)),
      )
      .map(skillPathOf);
    if (brought.length === 0 && !declared.has(plugin.folder)) return [];
    const surroundings = around(plugin.folder);
    const seeds = [...componentsOf(surroundings, plugin), ...installersIn(surroundings)];
    return [part("plugin", plugin.folder, seeds, brought)];
  });
  const installers = foldersAboveSkills(target).flatMap((folder) => {
    const covered = new Set(ofPlugins.find(({ root }) => root === folder)?.skills);
    const below = [...skills].filter((path) => isWithin(folder, path) && !covered.has(path));
    return below.length > 0 ? [part("installer", folder, installersIn(around(folder)), below)] : [];
  });
  const shared = [...skills].map((skill) => {
    const root = ancestorsOf(skill).find((above) => declared.has(above)) ?? target.folder;
    const own = filesBelow(target.tree, skill, (path) => skills.has(path));
    const scanned = new Set(
      ofPlugins.flatMap(({ files, skills: counted }) => (counted.includes(skill) ? files.map(({ path }) => path) : [])),
    );
    const seeds = (own.length > 0 ? own : [skill])
      .filter((file) => isMarkdown(file) || isCode(file))
      .flatMap((file) => {
        const text = textOf(target.tree, file);
        const ofPlugin = declared.has(root) && isMarkdown(file) ? pluginScriptsIn(around(root), skill, text) : [];
        return [...filesReachedFrom(around(root), file, text), ...ofPlugin];
      })
      .filter((path) => skillAround(path) === undefined && !scanned.has(path));
    return part("shared", root, seeds.map(plainFile), [skill]);
  });
  return [...ofPlugins, ...installers, ...shared].filter(({ files }) => files.length > 0);
}
