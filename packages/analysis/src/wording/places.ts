import { placeOf, type Placed } from "@skillcheck/core";

/** Tells whether a place starts within any of some ranges of the same file. Places must be asked for in the text's order. */
export function placeTest(ranges: readonly Placed[]): (placed: Placed) => boolean {
  const sorted = ranges.map(placeOf).sort((a, b) => a.start - b.start);
  let index = 0;
  return (placed) => {
    const { start } = placeOf(placed);
    while ((sorted[index]?.end ?? Infinity) <= start) index++;
    return (sorted[index]?.start ?? Infinity) <= start;
  };
}
