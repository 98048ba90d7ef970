import {
  ancestorsOf,
  isWithin,
  mainPathOf,
  nameOf,
  parentOf,
  skillPathOf,
  withoutMirrors,
  type FileTree,
  type PluginSource,
  type SkillSource,
} from "@skillcheck/core";
import type { AuditTarget } from "./target.js";

/** A skill or a command, and the host's folder or the plugin in which it was found. */
interface Copy {
  readonly source: SkillSource;
  readonly place: string;
}

/** What the hosts find on a machine. */
export interface Installation {
  readonly copies: readonly Copy[];
  readonly plugins: readonly PluginSource[];
}

/**
 * The targets that cover what is installed: each plugin, each folder of skills or commands, and each place outside
 * those that the user has linked into one.
 */
export function installedTargets({ copies, plugins }: Installation): AuditTarget[] {
  const pluginFolders = new Set(plugins.map(({ folder }) => folder));
  const groups = new Map<string, { tree: FileTree; sources: SkillSource[] }>(
    plugins.map(({ folder, tree }) => [folder, { tree, sources: [] }]),
  );
  // An audit scans a plugin's commands as what is installed beside its skills.
  for (const copy of copies.filter(({ source }) => source.commandOf === undefined)) {
    const [root, source] = rootOf(copy, pluginFolders);
    if (!groups.get(root)?.sources.push(source)) groups.set(root, { tree: source.tree, sources: [source] });
  }
  const covered = [
    ...pluginFolders,
    ...copies.flatMap(({ source }) => [skillPathOf(source), ...(source.aliases ?? [])]),
  ];
  return [...groups].map(([path, { tree, sources }]) => ({
    tree,
    path,
    installed: {
      sources,
      scope: sources[0]?.scope ?? "user",
      isPlugin: pluginFolders.has(path),
      covered: covered.filter((each) => each !== path && isWithin(path, each)),
    },
  }));
}

/** The target that a skill is audited in, and the skill as it lies there. */
function rootOf({ source, place }: Copy, pluginFolders: ReadonlySet<string>): [root: string, source: SkillSource] {
  const { tree, folder, layout, installedWith } = source;
  const above = ancestorsOf(folder).filter((it) => isWithin(place, it));
  const plugin = installedWith ?? above.findLast((it) => pluginFolders.has(it));
  // A plugin's author made its links, not the user, so they are not followed out of the plugin.
  if (plugin !== undefined) return [plugin, source];

  const staysIn = (path: string): boolean => isWithin(tree.realPath(place) ?? place, tree.realPath(path) ?? path);
  const main = tree.realPath(mainPathOf(source));
  if (main === undefined || staysIn(main)) return [place, source];
  const original = { ...source, folder: parentOf(main), fileName: nameOf(main) };
  if (layout !== "folder") return [main, original];
  const linkedFolder = above.findLast((it) => !staysIn(it));
  if (linkedFolder !== undefined) return [linkedFolder, source];
  // Some dotfile managers link each file rather than the folder.
  return withoutMirrors([original, source]).length === 1 ? [original.folder, original] : [place, source];
}
