import { entriesOf } from "../files/file-tree.js";
import { destinationOf } from "../files/links.js";
import { isWithin, joinPath, relativePath } from "../files/paths.js";
import { NEVER_SEARCHED } from "./conventions.js";
import type { SkillSource } from "./skill-source.js";

/** Whether a path in the skill's folder leads to a place that may be read. There need not be anything at that place. */
export function staysInBounds({ tree, folder, linkBoundary }: SkillSource, path: string): boolean {
  if (linkBoundary === undefined) return false;
  const destination = destinationOf(tree, joinPath(folder, path));
  if (destination === undefined || !isWithin(linkBoundary, destination)) return false;
  const names = relativePath(linkBoundary, destination).split("/");
  return !names.some((name) => NEVER_SEARCHED.has(name));
}

/**
 * Leaves out each mirror of another source, and notes on every source the other paths that lead to it. A mirror holds
 * only links, each to the same place as the original's entry of that name. A folder with anything more is a skill too.
 */
export function withoutMirrors(sources: readonly SkillSource[], folderLinks: readonly string[] = []): SkillSource[] {
  const linked = new Set(sources.filter(hasLinkedMain));
  if (linked.size === 0 && folderLinks.length === 0) return [...sources];

  const originals = new Map<string | undefined, SkillSource>();
  const places = new Map<SkillSource, string[]>();
  // Linked ones come last, so that a skill is reported where it is really kept.
  for (const source of [...sources.filter((each) => !linked.has(each)), ...linked]) {
    const main = source.layout === "folder" ? realPathIn(source, source.fileName) : undefined;
    const original = main === undefined ? undefined : originals.get(main);
    const folders = [source.folder, ...(source.aliases ?? [])];
    if (original && isMirrorOf(original, source)) places.get(original)?.push(...folders);
    else places.set(source, folders);
    if (!original) originals.set(main, source);
  }

  const targets = folderLinks.map((link) => ({ link, target: sources[0]?.tree.realPath(link) }));
  return sources.flatMap((source) => {
    const folders = places.get(source);
    if (!folders) return [];
    const throughLinks = folders.flatMap((folder) => {
      const real = source.tree.realPath(folder) ?? folder;
      return targets.flatMap(({ link, target }) =>
        target !== undefined && isWithin(target, real) ? [joinPath(link, relativePath(target, real))] : [],
      );
    });
    const aliases = [...folders, ...throughLinks].filter((folder) => folder !== source.folder);
    return [aliases.length > 0 ? { ...source, aliases } : source];
  });
}

function realPathIn({ tree, folder }: SkillSource, name: string): string | undefined {
  return tree.realPath(joinPath(folder, name));
}

function hasLinkedMain({ tree, folder, fileName }: SkillSource): boolean {
  return entriesOf(tree, folder).some(({ name, isLink }) => isLink && name === fileName);
}

function isMirrorOf(original: SkillSource, source: SkillSource): boolean {
  return entriesOf(source.tree, source.folder).every(
    ({ name, type, isLink }) =>
      isLink && type !== "dangling" && realPathIn(source, name) === realPathIn(original, name),
  );
}
