import {
  plural,
  SkillcheckError,
  summarize,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { defaultConfig } from "./config.js";
import { raised, verdictOn } from "./decision.js";
import { examine } from "./examine.js";
import { openTarget, type AuditTarget } from "./target.js";
import { compared, newFindingsBeside, skillsRemoved } from "./update.js";

export interface AuditOptions extends Omit<RunOptions, "ignoreSuppressions"> {
  /** By default `auditPacks` with their default settings. Further active packs run too. Its `ignore` has no effect. */
  readonly config?: ResolvedConfig;
  /** An earlier version. A capability that it lacks makes the decision at least review. */
  readonly against?: AuditTarget | undefined;
}

/** Vets every skill in a target. Each result has `audit`, `security` and `capabilities`. */
export function audit(target: AuditTarget, options: AuditOptions): RunResult {
  const { config = defaultConfig(), against, ...given } = options;
  const runOptions = { ...given, ignoreSuppressions: true };
  const packs = config.packs.map(({ name }) => name);
  if (!packs.includes("security")) throw new SkillcheckError("An audit needs the security pack.");
  const [opened, old] = [openTarget(target), against && openTarget(against)];

  const now = examine(opened, config, runOptions);
  const earlier = old && examine(old, config, runOptions);
  const skills = now.result.skills.map((skill): SkillResult => {
    const { findings = skill.findings, update } = earlier ? compared(skill, now, earlier) : {};
    const added = update?.added.length ?? 0;
    const reason = `The update adds ${plural(added, "capability", "capabilities")}.`;
    const judged = raised({ ...skill, findings }, added > 0 ? "review" : "allow", reason);
    return { ...judged, audit: verdictOn(judged, update) };
  });
  const findings = earlier ? newFindingsBeside(now, earlier) : now.result.findings;
  const removed = earlier && skillsRemoved(skills, earlier.result.skills);
  return { ...now.result, packs, skills, findings, ...removed, summary: summarize(now.result) };
}
