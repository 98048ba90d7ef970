import { isWithin, joinPath, relativePath, type Skill, type SkippedEntry } from "@skillcheck/core";

export const PLUGIN_FOLDER = ".claude-plugin";

/** Something in a skill's folder that is not in its package. */
export interface LeftOut {
  readonly path: string;
  readonly isFolder: boolean;
  readonly reason: SkippedEntry["reason"] | "cache" | "system-file" | "plugin-manifest";
  /** The system's error message, for an unreadable folder. */
  readonly cause?: string;
}

/** What goes into the package of a skill's folder. Paths are relative to that folder. */
export interface PackageContents {
  readonly files: readonly string[];
  readonly folders: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

const CACHE_FOLDER = /^(?:__pycache__|\.(?:cache|parcel-cache|turbo|tox|nox|venv|ipynb_checkpoints|hg|svn|\w+_cache))$/;
const CACHE_FILE = /\.py[co]$|^\.(?:eslintcache|git)$/;
const SYSTEM_FILE = /^(?:\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX|\._.*|\..*\.sw[op]|.*~)$/i;

/** Whether an operating system or an editor leaves a file of this name behind. */
export const isSystemFile = (name: string): boolean => SYSTEM_FILE.test(name);

export function packageContentsOf(skill: Skill): PackageContents {
  const leftOut = new Map<string, LeftOut>();
  function isKept(path: string, isFolder: boolean): boolean {
    const unwanted = unwantedPartOf(path, isFolder);
    if (unwanted) leftOut.set(unwanted.path, unwanted);
    return !unwanted;
  }

  const files = skill.files.map(({ path }) => path).filter((path) => isKept(path, false));
  const folders = skill.folders.filter((path) => isKept(path, true));
  const skipped = skill.skipped.filter(({ path, isFolder }) => isKept(path, isFolder));
  const links = skipped.filter(({ reason }) => reason === "link-inside");
  for (const entry of skipped) if (entry.reason !== "link-inside") leftOut.set(entry.path, entry);

  // A link inside the skill becomes a copy of what is packed of its target. Links to files come first, so that the copy
  // of a folder has them.
  const { tree, folder: home } = skill.source;
  const realHome = tree.realPath(home) ?? home;
  const realPathOf = (path: string): string => tree.realPath(joinPath(home, path)) ?? home;
  const copies = { files: [] as string[], folders: [] as string[] };
  for (const link of links.toSorted((a, b) => Number(a.isFolder) - Number(b.isFolder))) {
    const target = relativePath(realHome, realPathOf(link.path));
    const isLoop = target === "" || isWithin(target, link.path);
    const copiesOf = (paths: readonly string[]): string[] =>
      paths.filter((path) => isWithin(target, path)).map((path) => link.path + path.slice(target.length));
    if (isLoop || !(link.isFolder ? folders : files).includes(target)) leftOut.set(link.path, link);
    else if (!link.isFolder) files.push(link.path);
    else {
      copies.files.push(...copiesOf(files));
      copies.folders.push(...copiesOf(folders));
      const linkedFolders = links.filter(({ isFolder }) => isFolder).map(({ path }) => path);
      for (const path of copiesOf(linkedFolders)) leftOut.set(path, { ...link, path });
    }
  }
  return {
    files: [...files, ...copies.files].sort(),
    folders: [...folders, ...copies.folders].sort(),
    leftOut: [...leftOut.values()].sort((a, b) => (a.path < b.path ? -1 : 1)),
  };
}

/** The path itself, or the outermost folder above it, if that belongs in no package. */
function unwantedPartOf(path: string, endsInFolder: boolean): LeftOut | undefined {
  const names = path.split("/");
  for (const [depth, name] of names.entries()) {
    const isFolder = endsInFolder || depth < names.length - 1;
    const part = { path: names.slice(0, depth + 1).join("/"), isFolder };
    if (part.path === PLUGIN_FOLDER) return { ...part, reason: "plugin-manifest" };
    if ((isFolder ? CACHE_FOLDER : CACHE_FILE).test(name)) return { ...part, reason: "cache" };
    if (isSystemFile(name)) return { ...part, reason: "system-file" };
  }
  return undefined;
}
