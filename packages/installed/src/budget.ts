import { compareText, type Budget, type Skill } from "@skillcheck/core";
import type { Entry, Listing } from "@skillcheck/pack-portability";

/** What a skill's line costs of the budget, whole and once it is cut. */
export function lengthsOf(
  { linesOf, sizeOf = ({ length }) => length }: Listing,
  entry: Entry,
): { full: number; cut: number } {
  const { full, cut } = linesOf(entry);
  return { full: sizeOf(full), cut: sizeOf(cut) };
}

/** Which skills each of a host's budgets cuts. Skills are taken in order, and each is kept whole if it still fits. */
export function budgetsOf(listing: Listing, outcomes: ReadonlyMap<Skill, { readonly entry?: Entry }>): Budget[] {
  const lines = [...outcomes]
    .flatMap(([{ path, source }, { entry }]) =>
      entry
        ? { path, key: listing.sortKeyOf?.(entry, source.scope === "project") ?? "", ...lengthsOf(listing, entry) }
        : [],
    )
    .sort((a, b) => compareText(a.key, b.key));
  const least = lines.reduce((sum, { cut }) => sum + cut, listing.bundledCharacters);
  return listing.budgets.map((budget) => {
    let room = Math.max(0, budget.characters - least);
    const cut: string[] = [];
    for (const line of lines) {
      if (line.full - line.cut <= room) room -= line.full - line.cut;
      else cut.push(line.path);
    }
    return { ...budget, cut };
  });
}
