import type { ConfiguredRule, RuleTable } from "../config/resolve-rules.js";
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

function hasChosenOption({ rule, options }: ConfiguredRule): boolean {
  return Object.entries(options).some(([name, value]) => value !== rule.options?.[name]?.default);
}

/** A finding that its own rule lowered to a suggestion must not hide a graver one that the config asks for. */
function mustStay(general: Draft, specific: Draft, rules: RuleTable): boolean {
  const isLowered =
    specific.severity === "suggestion" &&
    !specific.isSeverityChosen &&
    rules.get(specific.rule)?.rule.severity !== "suggestion";
  if (!isLowered || general.severity === "suggestion") return false;
  const configured = rules.get(general.rule);
  return general.isSeverityChosen === true || (configured !== undefined && hasChosenOption(configured));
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
    if (!specific || mustStay(draft, specific, rules)) return true;
    const inherited = coversOf(draft).filter((id) => !coversOf(specific).includes(id));
    if (inherited.length > 0) specific.covers = [...coversOf(specific), ...inherited];
    return false;
  });
}
