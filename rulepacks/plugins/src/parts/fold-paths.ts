import { edit, groupBy, plural, type Edit, type Fix } from "@skillcheck/core";
import type { Cost } from "../cost.js";
import type { NamedPath } from "./named-paths.js";

/** More paths than this with one fault in one file have one cause, such as a generator. */
const MOST_APART = 3;

export interface FaultyPath {
  readonly named: NamedPath;
  readonly cost: Cost;
  /** The path that is meant, where that is plain. */
  readonly mended?: string | undefined;
}

export type Folded<Fault> = Fault & { readonly others: readonly Fault[]; readonly fix: Fix | undefined };

const editsFor = ({ named, mended }: FaultyPath): Edit[] =>
  mended === undefined ? [] : [edit.replace(named.value, JSON.stringify(mended))];

function standingFor<Fault extends FaultyPath>(first: Fault, others: readonly Fault[]): Folded<Fault> {
  const title = others.length === 0 ? `Change it to ${first.mended}` : `Correct these ${others.length + 1} paths`;
  const edits = [first, ...others].flatMap(editsFor);
  return { ...first, others, fix: edits.length === 0 ? undefined : { safety: "safe", title, edits } };
}

/** One item for each fault, or for all of a kind in a file where they are many. Its fix then mends them all. */
export function foldedPaths<Fault extends FaultyPath>(
  faults: readonly Fault[],
  kindOf: (fault: Fault) => unknown,
): Folded<Fault>[] {
  const groups = groupBy(faults, (fault) =>
    JSON.stringify([fault.named.value.at.file, kindOf(fault), fault.cost, fault.mended === undefined]),
  );
  return [...groups.values()].flatMap((group) =>
    group.length > MOST_APART ? standingFor(group[0], group.slice(1)) : group.map((fault) => standingFor(fault, [])),
  );
}

export const alsoIn = ({ length }: readonly unknown[]): string =>
  length === 0 ? "" : ` The same fault is in ${plural(length, "more path")}.`;
