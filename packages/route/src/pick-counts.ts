import type { PickCount } from "@skillcheck/core";

/** The most frequent first. */
export function countPicks(picks: readonly (string | null)[]): PickCount[] {
  const counts = new Map<string | null, number>();
  for (const skill of picks) counts.set(skill, (counts.get(skill) ?? 0) + 1);
  return Array.from(counts, ([skill, count]) => ({ skill, count })).sort((a, b) => b.count - a.count);
}
