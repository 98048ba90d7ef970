import { groupBy, highestFirst, identityOfSkill, isWithin, withoutMirrors } from "@skillcheck/core";
import type { Sighting } from "./sightings.js";

function isKeptInPlace({ source: { tree, folder }, root }: Sighting): boolean {
  return tree.linkTarget?.(folder) === undefined && isWithin(tree.realPath(root) ?? root, tree.realPath(folder) ?? "");
}

/**
 * Groups the sightings of each copy, and gives each sighting its group. A group starts with the place where the copy
 * is really kept, if a host looks there.
 */
export function groupByCopy(sightings: readonly Sighting[]): Map<Sighting, readonly [Sighting, ...Sighting[]]> {
  const ranked = highestFirst(sightings, (sighting) => [
    Number(isKeptInPlace(sighting)),
    Number(Boolean(sighting.plugin)),
  ]);
  const groups = groupBy(ranked, ({ source }) => identityOfSkill(source));
  for (const original of withoutMirrors([...groups.values()].map(([first]) => first.source))) {
    for (const folder of original.aliases ?? []) {
      const mirror = identityOfSkill({ ...original, folder });
      groups.get(identityOfSkill(original))?.push(...(groups.get(mirror) ?? []));
      groups.delete(mirror);
    }
  }
  return new Map([...groups.values()].flatMap((group) => group.map((sighting) => [sighting, group] as const)));
}
