import { groupBy, someOf, type Draft, type FinishContext, type Skill } from "@skillcheck/core";
import { withoutSubject } from "./conduct/act.js";
import { RISKS } from "./risk.js";

const MOST_NAMED = 4;

/**
 * What makes two findings one fault. A secret is known by its value. Anything else has to be told in the same words, and
 * to be the same text too where the risk is high, so that no grave act hides behind another.
 */
function faultOf(skill: Skill, { rule, risk, message, at, isSecret }: Draft): string {
  const text = (): string | undefined => skill.file(at.file)?.longestRead.passage.within(at).text;
  if (isSecret && rule !== "security/personal-data") return [rule, text()].join("\n");
  return [rule, risk, withoutSubject(message), risk === "medium" || risk === "low" ? "" : text()].join("\n");
}

function placeOf(skill: Skill, { at }: Draft, first: Draft): string {
  const content = at.end === 0 ? undefined : skill.file(at.file)?.longestRead;
  if (!content) return at.file;
  const { line } = content.lines.positionOf(at.start);
  return at.file === first.at.file ? `line ${line}` : `${at.file}:${line}`;
}

/** A comment that silences a finding speaks for its own lines, so those in its file stay apart. */
function mayBeSilenced(skill: Skill, { at }: Draft): boolean {
  const file = at.end === 0 ? skill.main : skill.file(at.file);
  return !!file?.longestRead.passage.text.includes("skillcheck-disable");
}

/** Makes one finding of each fault. It waits until the rules have run, so that every secret is known and stays masked. */
export function foldRepeats({ skill, findings, withdraw }: FinishContext): void {
  const own = findings.filter(({ rule, risk }) => risk && rule.startsWith("security/"));
  if (own.length < 2) return;
  const rank = ({ risk = "low", at }: Draft): number => 2 * RISKS.indexOf(risk) + Number(at.file !== skill.main.path);
  const foldable = own.filter((finding) => !mayBeSilenced(skill, finding)).sort((a, b) => rank(a) - rank(b));
  for (const [first, ...others] of groupBy(foldable, (finding) => faultOf(skill, finding)).values()) {
    if (others.length === 0) continue;
    const places = [...new Set(others.map((other) => placeOf(skill, other, first)))];
    first.message += ` The same goes for ${someOf(places, MOST_NAMED)}.`;
    first.repeats = others;
    for (const other of others) withdraw(other);
  }
}
