import type { RuleTable } from "../config/resolve-rules.js";
import { addToGroup } from "../lists.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";

/** The parts of a finding that decide whether another one supersedes it. */
export type Mark = Pick<Draft, "rule" | "at">;

function isSamePlace(a: Place, b: Place): boolean {
  return a.file === b.file && (a.start === b.start || (a.start < b.end && b.start < a.end));
}

/**
 * Returns a function that finds, among `marks`, the one that supersedes a given finding: a more specific rule's, at the
 * same place.
 */
export function supersededBy<Specific extends Mark>(
  marks: readonly Specific[],
  rules: RuleTable,
): (mark: Mark) => Specific | undefined {
  const byGeneralRule = new Map<string, Specific[]>();
  for (const mark of marks) {
    for (const general of rules.get(mark.rule)?.rule.supersedes ?? []) addToGroup(byGeneralRule, general, mark);
  }
  return ({ rule, at }) => byGeneralRule.get(rule)?.find((specific) => isSamePlace(specific.at, at));
}

/**
 * Drops duplicate and superseded findings. The criteria that a superseded finding fails are added to the finding that
 * replaces it.
 */
export function withoutRedundant(drafts: readonly Draft[], rules: RuleTable): Draft[] {
  const distinct = [
    ...new Map(
      drafts.map((draft) => [`${draft.rule} ${draft.at.file} ${draft.at.start} ${draft.message}`, draft]),
    ).values(),
  ];
  const superseding = supersededBy(distinct, rules);
  const coversOf = ({ rule, covers }: Draft): readonly string[] => covers ?? rules.get(rule)?.rule.covers ?? [];
  return distinct.filter((draft) => {
    const specific = superseding(draft);
    const inherited = specific ? coversOf(draft).filter((id) => !coversOf(specific).includes(id)) : [];
    if (specific && inherited.length > 0) specific.covers = [...coversOf(specific), ...inherited];
    return !specific;
  });
}
