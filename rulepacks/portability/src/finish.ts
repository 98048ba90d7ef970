import { NOT_CHECKED, quote, type Draft, type FinishContext } from "@skillcheck/core";
import { assess, type Loss, type Problem } from "./assessment.js";
import { isMissingField, type FaultCause } from "./faults.js";
import type { Outcome } from "./loading/load.js";
import type { HostVerdict } from "./verdict.js";
import { consequence } from "./wording.js";

const SEEN_LENGTH = 120;
const CATCH_ALL = "portability/not-loaded";
/** Where no active rule reports one of these, the engine does, as `skillcheck/not-checked`. */
const STOPS_THE_CHECK: readonly FaultCause[] = ["unreadable", "encoding", "frontmatter", "invalid-yaml"];

/** Adds each host's verdict to the result. Each fault keeps a single finding, to which the affected hosts are added. */
export function finish({ skill, setting, findings, withdraw, add }: FinishContext): void {
  const { outcomes, problems } = assess(skill, setting);
  add("hosts", Object.fromEntries([...outcomes].map(([{ id }, outcome]) => [id, verdictOf(outcome)])));

  const lossesByFinding = new Map<Draft, Loss[]>();
  for (const problem of problems) {
    const own = findings.filter(({ at }) => at === problem.at);
    const specific = own.find(({ rule }) => rule !== CATCH_ALL);
    const kept = reportedElsewhere(problem, findings) ?? specific ?? own[0];
    if (!kept) continue;
    if (specific?.fix) kept.fix ??= specific.fix;
    for (const duplicate of own) if (duplicate !== kept) withdraw(duplicate);
    lossesByFinding.set(kept, [...(lossesByFinding.get(kept) ?? []), ...problem.losses]);
  }
  for (const [finding, losses] of lossesByFinding) {
    finding.hosts = Object.fromEntries(losses.map(({ host, status }) => [host.id, status]));
    finding.message = `${finding.message} ${consequence(losses, skill.kind)}`;
    if (losses.some(({ isRequired }) => isRequired)) finding.severity = "error";
  }
}

function verdictOf(outcome: Outcome): HostVerdict {
  if (outcome.status === "loads") return { status: "loads" };
  const verdict = { status: outcome.status, reason: outcome.fault.reason };
  return outcome.status === "dropped" ? verdict : { ...verdict, sees: quote(outcome.sees, SEEN_LENGTH).slice(1, -1) };
}

/** The finding, from another pack or from the engine, that already reports this problem. */
function reportedElsewhere(problem: Problem, findings: readonly Draft[]): Draft | undefined {
  const { cause, at } = problem;
  const reportsCause = ({ rule, explains = [] }: Draft): boolean =>
    rule === NOT_CHECKED ? STOPS_THE_CHECK.includes(cause) : explains.some((explained) => explained === cause);
  const candidates = findings.filter((finding) => finding.at.file === at.file && reportsCause(finding));
  // A missing field and a fault of the whole file have no position to compare.
  if (isMissingField(problem) || at.end === 0) return candidates[0];
  return (
    candidates.find((finding) => finding.at.start <= at.end && at.start <= finding.at.end) ??
    candidates.find(({ rule }) => rule === NOT_CHECKED)
  );
}
