import {
  ancestorsOf,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  withoutMirrors,
  type Discovery,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import type { AuditTarget } from "./target.js";

/**
 * The targets that cover what is installed: each plugin, each folder of skills or commands, and each place outside
 * those that the user has linked into one.
 */
export function installedTargets({ sources, plugins = [] }: Discovery): AuditTarget[] {
  const groups = new Map(plugins.map(({ folder, tree }) => [folder, { tree, sources: [] as SkillSource[] }]));
  const pluginFolders = new Set(groups.keys());
  // An audit scans a plugin's commands as what is installed beside its skills.
  for (const source of sources.filter(({ commandOf }) => commandOf === undefined)) {
    const [root, placed] = placeOf(source, pluginFolders);
    const group = groups.get(root) ?? { tree: source.tree, sources: [] };
    group.sources.push(placed);
    groups.set(root, group);
  }
  return [...groups].map(([path, { tree, sources: own }]) => ({
    tree,
    path,
    installed: { sources: own, scope: own[0]?.scope ?? "user" },
  }));
}

/** The target that a skill is audited in, and the skill as it lies there. */
function placeOf(source: SkillSource, pluginFolders: ReadonlySet<string>): [root: string, source: SkillSource] {
  const { tree, folder, fileName, layout } = source;
  const above = ancestorsOf(folder);
  const plugin = above.find((it) => pluginFolders.has(it));
  // A plugin's links are its author's, and are not followed out of it.
  if (plugin !== undefined) return [plugin, source];

  const root = above.findLast((it) => /\/\.?[\w-]+\/(?:skills|commands)$/.test(it)) ?? folder;
  const staysIn = (path: string): boolean => isWithin(tree.realPath(root) ?? root, tree.realPath(path) ?? path);
  const main = tree.realPath(joinPath(folder, fileName));
  if (main === undefined || staysIn(main)) return [root, source];
  const original = { ...source, folder: parentOf(main), fileName: nameOf(main) };
  if (layout !== "folder") return [main, original];
  // Some dotfile managers link each file rather than the folder.
  if (withoutMirrors([original, source]).length === 1) return [original.folder, original];
  return [above.findLast((it) => isWithin(root, it) && !staysIn(it)) ?? root, source];
}

/** By decision, then by status, and then by the gravest and most findings. */
export function worstFirst(skills: readonly SkillResult[]): SkillResult[] {
  const gravityOf = ({ security, audit, findings }: SkillResult): number[] => [
    Number(security?.decision === "block"),
    Number(audit?.failsOn === "trust"),
    Number(security?.decision !== "allow"),
    Number(audit?.status === "fail"),
    ...["critical", "high", "medium"].map((wanted) => findings.filter(({ risk }) => risk === wanted).length),
    ...["error", "warning"].map((wanted) => findings.filter(({ severity }) => severity === wanted).length),
  ];
  return skills
    .map((skill) => ({ skill, gravity: gravityOf(skill) }))
    .sort(
      (a, b) =>
        b.gravity.map((value, index) => value - (a.gravity[index] ?? 0)).find(Boolean) ??
        (a.skill.path < b.skill.path ? -1 : 1),
    )
    .map(({ skill }) => skill);
}
