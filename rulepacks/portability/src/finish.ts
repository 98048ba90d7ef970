import { NOT_CHECKED, quote, type Draft, type FinishContext } from "@skillcheck/core";
import { assess, type Loss, type Problem } from "./assessment.js";
import { NAMED_BY } from "./faults.js";
import type { Outcome } from "./loading/load.js";
import type { HostVerdict } from "./verdict.js";
import { consequence } from "./wording.js";

const SEEN_LENGTH = 120;
const CATCH_ALL = "portability/not-loaded";

/** Adds the verdicts, and leaves one finding for each fault, which names the hosts that mind it. */
export function finish({ skill, setting, findings, withdraw, add }: FinishContext): void {
  const { outcomes, problems } = assess(skill, setting);
  add("hosts", Object.fromEntries([...outcomes].map(([{ id }, outcome]) => [id, verdictOf(outcome)])));

  const carriers = new Map<Draft, Loss[]>();
  for (const problem of problems) {
    const own = findings.filter(({ at }) => at === problem.at);
    const specific = own.find(({ rule }) => rule !== CATCH_ALL);
    const carrier = namedElsewhere(problem, findings) ?? specific ?? own[0];
    if (!carrier) continue;
    if (specific?.fix) carrier.fix ??= specific.fix;
    for (const echo of own) if (echo !== carrier) withdraw(echo);
    carriers.set(carrier, [...(carriers.get(carrier) ?? []), ...problem.losses]);
  }
  for (const [finding, losses] of carriers) {
    finding.hosts = Object.fromEntries(losses.map(({ host, status }) => [host.id, status]));
    finding.message = `${finding.message} ${consequence(losses, skill.kind)}`;
    if (losses.some(({ isRequired }) => isRequired)) finding.severity = "error";
  }
}

function verdictOf(outcome: Outcome): HostVerdict {
  if (outcome.status === "loads") return outcome;
  const verdict = { status: outcome.status, reason: outcome.fault.reason };
  return outcome.status === "dropped" ? verdict : { ...verdict, sees: quote(outcome.sees, SEEN_LENGTH).slice(1, -1) };
}

function namedElsewhere({ cause, at, key }: Problem, findings: readonly Draft[]): Draft | undefined {
  const rules: readonly string[] = NAMED_BY[cause];
  const candidates = findings.filter(({ rule, at: { file } }) => rules.includes(rule) && file === at.file);
  // An absent field has no place, but the rule that misses it is named after it.
  if (cause === "missing") return candidates.find(({ rule }) => rule.endsWith(`/${key}-missing`));
  if (at.end === 0) return candidates[0];
  return (
    candidates.find((finding) => finding.at.start <= at.end && at.start <= finding.at.end) ??
    candidates.find(({ rule }) => rule === NOT_CHECKED)
  );
}
