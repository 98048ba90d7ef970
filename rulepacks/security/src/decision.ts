import { listed, plural, type Draft, type FinishContext, type SkillAdditions } from "@skillcheck/core";
import type { Risk } from "./result.js";
import { undisclosedBehaviour } from "./rules/undisclosed-behaviour.js";
import { scanLimits } from "./scan/limits.js";
import { scanOf } from "./scan/scan.js";

/** Repeats of one fault count once, so a fault is a rule. */
function faultsAt(risk: Risk, findings: readonly Draft[]): string[] {
  return [...new Set(findings.filter((finding) => finding.risk === risk).map(({ rule }) => rule))];
}

/** Turns the findings and the coverage into allow, review or block. */
export function decide({ skill, findings, setting, add }: FinishContext): void {
  const { coverage } = scanOf(skill, setting(scanLimits));
  const unread = coverage.skipped.filter(({ incomplete }) => incomplete).length;
  const hasCrashed = findings.some(({ crashedPack }) => crashedPack === "security");
  const complete = unread === 0 && !hasCrashed;

  const risks = (["critical", "high", "medium"] as const)
    .map((risk) => ({ risk, faults: faultsAt(risk, findings) }))
    .filter(({ faults }) => faults.length > 0);
  const reasons = [
    ...risks.map(({ risk, faults }) => `${plural(faults.length, "fault")} of ${risk} risk: ${listed(faults)}.`),
    ...(unread > 0 ? [`${plural(unread, "path")} that could hold instructions or code went unread.`] : []),
    ...(hasCrashed ? ["A security rule crashed."] : []),
  ];
  const blocks = risks.some(({ risk, faults }) => risk !== "medium" || faults.length > 1);
  add("security", {
    decision: blocks ? "block" : reasons.length > 0 ? "review" : "allow",
    complete,
    reasons,
    coverage,
  });
}

/** A skill's text can sway a model either way, so its answer can ask for a review, and neither blocks nor clears. */
export function afterAnswers(
  { security }: Partial<SkillAdditions>,
  failed: readonly string[],
): Partial<SkillAdditions> {
  if (!security || !failed.includes(`security/${undisclosedBehaviour.name}`)) return {};
  const decision = security.decision === "allow" ? "review" : security.decision;
  const reason = "A model judged that it does something that its description does not admit to.";
  return { security: { ...security, decision, reasons: [...security.reasons, reason] } };
}
