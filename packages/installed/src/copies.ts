import { isWithin, joinPath, withoutMirrors, type SkillSource } from "@skillcheck/core";
import type { Sighting } from "./sightings.js";

const identityOf = ({ tree, folder, fileName }: SkillSource): string =>
  joinPath(tree.realPath(folder) ?? folder, fileName);

function isKeptInPlace({ source: { tree, folder }, root }: Sighting): boolean {
  return tree.linkTarget?.(folder) === undefined && isWithin(tree.realPath(root) ?? root, tree.realPath(folder) ?? "");
}

/**
 * Groups the sightings of each copy, and gives each sighting its group. A group starts with the place where the copy
 * is really kept, if a host looks there.
 */
export function groupsOf(sightings: readonly Sighting[]): Map<Sighting, readonly [Sighting, ...Sighting[]]> {
  const rankOf = (sighting: Sighting): number => (isKeptInPlace(sighting) ? 0 : 2) + (sighting.plugin ? 0 : 1);
  const ranked = sightings.map((sighting) => ({ sighting, rank: rankOf(sighting) })).sort((a, b) => a.rank - b.rank);
  const groups = new Map<string, [Sighting, ...Sighting[]]>();
  for (const { sighting } of ranked) {
    const identity = identityOf(sighting.source);
    if (!groups.get(identity)?.push(sighting)) groups.set(identity, [sighting]);
  }
  for (const original of withoutMirrors([...groups.values()].map(([first]) => first.source))) {
    for (const folder of original.aliases ?? []) {
      const mirror = identityOf({ ...original, folder });
      groups.get(identityOf(original))?.push(...(groups.get(mirror) ?? []));
      groups.delete(mirror);
    }
  }
  return new Map([...groups.values()].flatMap((group) => group.map((sighting) => [sighting, group] as const)));
}
