import { groupBy, plural, type Fix } from "@skillcheck/core";

/** More paths than this with one fault in one file have one cause, such as a generator. */
const MOST_APART = 3;

export type Folded<Fault> = Fault & { readonly others: readonly Fault[]; readonly fix: Fix | undefined };

/** One item for each fault, or for all of a kind where they are many. Its fix then mends them all. */
export function foldedPaths<Fault>(
  faults: readonly Fault[],
  kindOf: (fault: Fault) => unknown,
  fixFor: (fault: Fault) => Fix | undefined,
): Folded<Fault>[] {
  const apart = faults.map((fault) => ({ ...fault, others: [], fix: fixFor(fault) }));
  const groups = groupBy(apart, (fault) => JSON.stringify([kindOf(fault), fault.fix === undefined]));
  return [...groups.values()].flatMap((group): Folded<Fault>[] => {
    if (group.length <= MOST_APART) return group;
    const [first, ...others] = group;
    const edits = group.flatMap(({ fix }) => fix?.edits ?? []);
    const fix = first.fix && { ...first.fix, title: `Correct these ${group.length} paths`, edits };
    return [{ ...first, others, fix }];
  });
}

export const alsoIn = ({ length }: readonly unknown[]): string =>
  length === 0 ? "" : ` The same fault is in ${plural(length, "more path")}.`;
