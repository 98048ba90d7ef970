import type { RuleTable } from "../config/resolve-rules.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "./draft.js";

/** As much of a finding as superseding needs. */
export type Mark = Pick<Draft, "rule" | "at">;

function isSamePlace(a: Place, b: Place): boolean {
  return a.file === b.file && (a.start === b.start || (a.start < b.end && b.start < a.end));
}

/** Tells whether a finding gives way to one of `marks`: a more specific rule's, at the same place. */
export function supersededBy(marks: readonly Mark[], rules: RuleTable): (mark: Mark) => boolean {
  const taken = new Map<string, Place[]>();
  for (const { rule, at } of marks) {
    for (const general of rules.get(rule)?.rule.supersedes ?? []) {
      if (!taken.get(general)?.push(at)) taken.set(general, [at]);
    }
  }
  return ({ rule, at }) => taken.get(rule)?.some((place) => isSamePlace(place, at)) ?? false;
}

/** Drops repeats, and the findings that others supersede. */
export function withoutEchoes(drafts: readonly Draft[], rules: RuleTable): Draft[] {
  const isSuperseded = supersededBy(drafts, rules);
  const distinct = new Map(
    drafts.map((draft) => [`${draft.rule} ${draft.at.file} ${draft.at.start} ${draft.message}`, draft]),
  );
  return [...distinct.values()].filter((draft) => !isSuperseded(draft));
}
