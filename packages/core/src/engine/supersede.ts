import type { RuleTable } from "../config/resolve-rules.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";

/** As much of a finding as superseding needs. */
export type Mark = Pick<Draft, "rule" | "at">;

function isSamePlace(a: Place, b: Place): boolean {
  return a.file === b.file && (a.start === b.start || (a.start < b.end && b.start < a.end));
}

/** Gives the one of `marks` that a finding gives way to: a more specific rule's, at the same place. */
export function supersededBy<Taken extends Mark>(
  marks: readonly Taken[],
  rules: RuleTable,
): (mark: Mark) => Taken | undefined {
  const taken = new Map<string, Taken[]>();
  for (const mark of marks) {
    for (const general of rules.get(mark.rule)?.rule.supersedes ?? []) {
      if (!taken.get(general)?.push(mark)) taken.set(general, [mark]);
    }
  }
  return ({ rule, at }) => taken.get(rule)?.find((specific) => isSamePlace(specific.at, at));
}

/** Drops repeats, and the findings that others supersede. The criteria that those fail pass to the one that stays. */
export function withoutEchoes(drafts: readonly Draft[], rules: RuleTable): Draft[] {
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
