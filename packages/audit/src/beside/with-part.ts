import { mergeCapabilities } from "@skillcheck/analysis";
import { relativePath, type SecurityResult, type SkillResult, type SkippedPath } from "@skillcheck/core";
import { withDecisionAtLeast } from "../decision.js";
import type { ScannedPart } from "./scan-part.js";

const WHERE = {
  plugin: "In the rest of its plugin",
  installer: "In an installer beside it",
  shared: "In files outside it that it uses",
} as const;

export function skippedFrom(folder: string, { coverage }: SecurityResult): SkippedPath[] {
  return coverage.skipped.map((entry) => ({ ...entry, path: relativePath(folder, entry.path) }));
}

/** A skill's result with that of a part folded in. `folder` is the skill's. */
export function withPart(
  skill: SkillResult,
  folder: string,
  { part, security, capabilities }: ScannedPart,
): SkillResult {
  if (!skill.security) return skill;
  if (!security) return withDecisionAtLeast(skill, "review", `${WHERE[part.kind]}: the scan did not finish.`);
  const own = skill.security.coverage;
  const merged: SkillResult = {
    ...skill,
    capabilities: mergeCapabilities([...(skill.capabilities ?? []), ...capabilities]),
    security: {
      ...skill.security,
      complete: skill.security.complete && security.complete,
      coverage: {
        ...own,
        files: own.files + security.coverage.files,
        bytes: own.bytes + security.coverage.bytes,
        skipped: [...own.skipped, ...skippedFrom(folder, security)],
      },
    },
  };
  return withDecisionAtLeast(merged, security.decision, `${WHERE[part.kind]}: ${security.reasons.join(" ")}`);
}
