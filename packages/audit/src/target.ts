import { isArchiveName, openArchive } from "@skillcheck/archive";
import {
  discover,
  entriesOf,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  singleFileLayout,
  SkillcheckError,
  skillPathOf,
  type Discovery,
  type FileTree,
  type Scope,
  type SkillSource,
} from "@skillcheck/core";

/** A SKILL.md, a folder, a command's file, or a `.zip` or `.skill` archive. */
export interface AuditTarget {
  readonly tree: FileTree;
  /** Absolute, as paths in a tree are. */
  readonly path: string;
  /** For a repository, its `git+URL` without a login or a ref. A lock knows its skills by this. */
  readonly address?: string;
  readonly installed?: Installed;
}

/** What the hosts take from a folder. Its other skills are not audited, and it need have none. */
export interface Installed {
  readonly sources: readonly SkillSource[];
  readonly scope: Scope;
  /** A host can install a plugin that has no manifest. */
  readonly isPlugin: boolean;
  /** The paths in the folder that are audited, here or as another target. */
  readonly covered: readonly string[];
}

export interface OpenedTarget {
  readonly tree: FileTree;
  /** Nothing outside it is read. */
  readonly folder: string;
  readonly kind: "folder" | "archive" | "command";
  readonly discovery: Discovery;
  /** The real path of the archive, or the address of the repository, that its files are in. */
  readonly source?: string | undefined;
  readonly installed?: Installed;
}

export const LEADS_OUT = "it is a link that leads out of the audited folder";

/** Finds every skill in a target. Ignore files are not applied. */
export function openTarget(target: AuditTarget): OpenedTarget {
  if (target.installed) return openInstalled(target, target.installed);
  return { source: target.address, ...open(target) };
}

function open({ tree, path }: AuditTarget): OpenedTarget {
  const [parent, name] = [parentOf(path), nameOf(path)];
  const real = tree.realPath(path);
  const refusal = (cause: string): Error => new SkillcheckError(`Cannot audit ${tree.display(path)}: ${cause}.`);
  if (real === undefined) throw refusal("no such file or folder");

  // Where the parent cannot be listed, the path is tried as a folder, and the failure names its own cause.
  const type = entriesOf(tree, parentOf(real)).find((entry) => entry.name === nameOf(real))?.type ?? "folder";
  if (type === "folder") return openFolder(confined(tree, path), path, "folder");
  if (isArchiveName(name)) return { ...openFolder(openArchive(tree, path), "/", "archive"), source: real };
  if (name.toLowerCase() === "skill.md") {
    const opened = openFolder(confined(tree, parent), parent, "folder");
    const { sources } = opened.discovery;
    if (sources.some(({ folder }) => folder === parent)) return opened;
    const named = { tree: opened.tree, layout: "folder", folder: parent, fileName: name, scope: "project" } as const;
    return { ...opened, discovery: { ...opened.discovery, sources: [named, ...sources] } };
  }
  const layout = singleFileLayout(parent, name);
  if (!layout) throw refusal("it is not a SKILL.md, a folder, or a .zip, .skill or .tgz archive");
  const source = { tree: confined(tree, parent), layout, folder: parent, fileName: name, scope: "project" } as const;
  return { tree: source.tree, folder: parent, kind: "command", discovery: { sources: [source] } };
}

function openInstalled({ tree: disk, path }: AuditTarget, installed: Installed): OpenedTarget {
  const isOneFile = installed.sources.some((source) => source.layout !== "folder" && skillPathOf(source) === path);
  const folder = isOneFile ? parentOf(path) : path;
  const tree = confined(disk, folder);
  const { scope } = installed;
  const given = installed.sources.map(({ ignores: _ignores, linkBoundary: _boundary, ...source }) => ({
    ...source,
    tree,
  }));
  // Installing a skill also installs the skills nested in it, so they are audited too.
  const inside = discover(
    tree,
    given.filter(({ layout }) => layout === "folder").map((source) => ({ folder: source.folder, scope })),
  ).sources.filter(({ commandOf }) => !commandOf);
  const sources = [...new Map([...inside, ...given].map((source) => [skillPathOf(source), source])).values()];
  return { tree, folder, kind: isOneFile ? "command" : "folder", discovery: { sources }, installed };
}

function openFolder(tree: FileTree, folder: string, kind: OpenedTarget["kind"]): OpenedTarget {
  const { sources, unread } = discover(tree, [{ folder }]);
  // An audit scans a plugin's commands and manifests as what is installed beside its skills.
  return { tree, folder, kind, discovery: { sources: sources.filter(({ commandOf }) => !commandOf), unread } };
}

/** Wraps the tree so that links leaving `folder` are not followed. Their targets could otherwise leak into a report. */
function confined(tree: FileTree, folder: string): FileTree {
  const boundary = tree.realPath(folder) ?? folder;
  function inside(path: string): string {
    const real = tree.realPath(path);
    if (real === undefined || isWithin(boundary, real)) return path;
    throw new Error(LEADS_OUT);
  }
  return {
    ...tree,
    // The folders around the target are listed, to tell whether it is a repository's root or part of a plugin.
    list: (path) => tree.list(isWithin(folder, path) ? inside(path) : path),
    size: (file) => tree.size(inside(file)),
    read: (file, maxBytes) => tree.read(inside(file), maxBytes),
  };
}

export function skillPathsOf({ discovery }: OpenedTarget): Set<string> {
  return new Set(discovery.sources.map(skillPathOf));
}

/** The target's folder, or the one that an archive wraps everything in, which is often named after the version. */
export function contentFolderOf({ tree, folder, kind }: OpenedTarget): string {
  const [only, ...others] = kind === "archive" ? entriesOf(tree, folder) : [];
  return only?.type === "folder" && others.length === 0 ? joinPath(folder, only.name) : folder;
}
