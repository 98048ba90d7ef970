import { groupBy, someOf, type Draft, type FinishContext, type Skill } from "@skillcheck/core";
import { withoutSubject } from "./conduct/act.js";
import { RISKS } from "./risk.js";

const MOST_NAMED = 4;

/** What makes two findings one fault: for a secret its value, and otherwise the same risk, told in the same words. */
function faultOf(skill: Skill, { rule, risk, message, at, isSecret }: Draft): string {
  const isValue = isSecret && rule !== "security/personal-data";
  const fault = isValue ? [skill.file(at.file)?.longestRead.passage.within(at).text] : [risk, withoutSubject(message)];
  return [rule, ...fault].join("\n");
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
