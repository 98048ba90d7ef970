import { defineRule } from "@skillcheck/core";
import { effortOf, isEffortLevel } from "../effort/effort.js";
import { changeTo } from "../field-values.js";
import { SCORE_CRITERIA } from "../sources.js";

const RELEASE = "Bumps the version, commits and pushes. Use when asked for a release.";

export const effortMismatch = defineRule({
  name: "effort-mismatch",
  severity: "suggestion",
  summary: "A declared effort suits the work that the skill describes.",
  why: "Too little effort makes hard work shallow, and too much makes routine work slow and costly. The level is inferred from wording, so overrule it where you know better.",
  source: SCORE_CRITERIA,
  appliesTo: ["skill", "command"],
  fixes: ["unsafe"],
  messages: {
    mismatch: ({
      declared,
      inferred,
      reason,
      signals,
    }: Record<"declared" | "inferred" | "reason" | "signals", string>) => ({
      message: `The effort is ${declared}, and the skill reads as ${reason}: ${signals}.`,
      help: `Consider effort: ${inferred}.`,
    }),
  },
  check({ skill, report }) {
    const declared = skill.field("effort")?.passage;
    if (!declared || !isEffortLevel(declared.text)) return;
    const { isMismatch, inferred, reason, signals } = effortOf(skill);
    const data = { declared: declared.text, inferred, reason, signals: signals.join("; ") };
    if (isMismatch) report("mismatch", declared, data, { fix: changeTo(declared, inferred) });
  },
  examples: {
    valid: [
      { title: "Little effort for routine work", description: RELEASE, fields: "effort: low" },
      { title: "max for exhaustive work", fields: "effort: max", more: "Ultrathink about every harbour." },
      { title: "No effort declared", description: RELEASE },
    ],
    invalid: [
      {
        title: "Too much",
        description: RELEASE,
        fields: "effort: high",
        marks: "high",
        says: "mechanical",
        fixed: { fields: "effort: low" },
      },
      {
        title: "Too little",
        description: "Builds a threat model of the harbour's network. Use before a launch.",
        fields: "effort: low",
        marks: "low",
        fixed: { fields: "effort: high" },
      },
    ],
  },
});
