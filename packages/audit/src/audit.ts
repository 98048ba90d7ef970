import {
  plural,
  run,
  SkillcheckError,
  summarize,
  type AuditedPlugin,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillResult,
  type UnreadFolder,
  type Update,
} from "@skillcheck/core";
import { defaultConfig } from "./config.js";
import { securityAtLeast, verdictOn, withDecisionAtLeast } from "./decision.js";
import { openUnlessEmpty } from "./empty-target.js";
import { examine, type Examined } from "./examine.js";
import type { AuditTarget } from "./target.js";
import { comparePlugin, compareSkill, newFindingsBeside, skillsRemoved } from "./update.js";
import { worstFirst } from "./worst-first.js";

export interface AuditOptions extends Omit<RunOptions, "ignoreSuppressions"> {
  /** By default `auditPacks` with their default settings. Further active packs run too. Its `ignore` has no effect. */
  readonly config?: ResolvedConfig;
  /** An earlier version. A capability that it lacks makes the decision at least review. */
  readonly against?: AuditTarget | undefined;
  /** What could not be read in the search for the targets. Each gets a finding. */
  readonly unread?: readonly UnreadFolder[] | undefined;
}

/** An audit's result, with what a lock needs to know of its targets. */
export interface Survey {
  readonly result: RunResult;
  readonly examined: readonly Examined[];
  readonly config: ResolvedConfig;
}

/** Vets every skill in a target. Each result has `audit`, `security` and `capabilities`. */
export function audit(target: AuditTarget, options: AuditOptions): RunResult {
  return survey([target], options).result;
}

/** Audits targets that do not overlap, as one run. Where some are installed, the worst skills come first. */
export function survey(targets: readonly AuditTarget[], options: AuditOptions): Survey {
  const { config = defaultConfig(), against, unread, onProgress, ...given } = options;
  const packs = config.packs.map(({ name }) => name);
  if (!packs.includes("security")) throw new SkillcheckError("An audit needs the security pack.");
  const [opened, old] = [targets.map(openUnlessEmpty), against && openUnlessEmpty(against)];

  const total = [...opened, ...(old ? [old] : [])].reduce((sum, { discovery }) => sum + discovery.sources.length, 0);
  let done = 0;
  const runOptions = { ...given, ignoreSuppressions: true, onProgress: () => onProgress?.(++done, total) };
  const examined = opened.map((target) => examine(target, config, runOptions));
  const earlier = old && examine(old, config, runOptions);

  const judged = examined.flatMap((now) => now.result.skills.map((skill) => withVerdict(skill, now, earlier)));
  const skills = targets.some(({ installed }) => installed) ? worstFirst(judged) : judged;
  const findings = [
    ...(unread ? run({ sources: [], unread }, config, given).findings : []),
    ...examined.flatMap((now) => (earlier ? newFindingsBeside(now, earlier) : now.result.findings)),
  ];
  const plugins = examined.flatMap((now) =>
    (now.result.plugins ?? []).map((plugin) => withUpdate(plugin, earlier && comparePlugin(plugin, now, earlier))),
  );
  const result = {
    summary: summarize({ findings, skills }),
    findings,
    skills,
    packs,
    rules: Object.fromEntries(examined.flatMap(({ result: { rules } }) => Object.entries(rules))),
    ...(plugins.length > 0 && { plugins }),
    ...(unread && unread.length > 0 && { unreadPlaces: unread.length }),
    ...(earlier && skillsRemoved(skills, earlier.result.skills)),
  };
  return { result, examined, config };
}

function withVerdict(skill: SkillResult, now: Examined, earlier: Examined | undefined): SkillResult {
  const { findings = skill.findings, update } = earlier ? compareSkill(skill, now, earlier) : {};
  const objection = objectionTo(update);
  const judged = objection ? withDecisionAtLeast({ ...skill, findings }, "review", objection) : { ...skill, findings };
  return { ...judged, audit: verdictOn(judged, update) };
}

function withUpdate(plugin: AuditedPlugin, update: Update | undefined): AuditedPlugin {
  if (!update) return plugin;
  const objection = objectionTo(update);
  return { ...plugin, update, ...(objection && { security: securityAtLeast(plugin.security, "review", objection) }) };
}

function objectionTo(update: Update | undefined): string | undefined {
  const added = update?.added.length ?? 0;
  return added > 0 ? `The update adds ${plural(added, "capability", "capabilities")}.` : undefined;
}
