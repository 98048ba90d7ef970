import {
  isWithin,
  skillPathOf,
  summarize,
  type Audit,
  type AuditedPlugin,
  type Finding,
  type RunResult,
  type SecurityDecision,
  type SkillResult,
} from "@skillcheck/core";
import type { Survey } from "../audit.js";
import { isWorse, securityAtLeast, verdictOn, withDecisionAtLeast } from "../decision.js";
import { identityOf } from "../examine.js";
import { OUTSIDE_SKILLS } from "../outside-skills.js";
import { contentFolderOf, type OpenedTarget } from "../target.js";
import { worstFirst } from "../worst-first.js";
import { differenceOf, type Difference } from "./difference.js";
import type { Lock, LockEntry } from "./format.js";
import { pairsOf } from "./pairing.js";
import { isStillThere, keyOf, placeOf, shownPlaceOf, type LockSite } from "./places.js";
import { pathMaskFor, subjectsOf } from "./subjects.js";

export interface LockOptions {
  readonly site: LockSite;
  /** Whether the user accepts what the audit shows. Then being new or changed is no fault. */
  readonly isUpdate?: boolean | undefined;
  /** For an audit of all that is installed, the project's folders that were searched. It covers the user's too. */
  readonly installedIn?: readonly string[] | undefined;
  /** Whether a host's settings or folder could not be read. A skill of the user's that was not found may then still be there. */
  readonly hasGaps?: boolean | undefined;
}

const UNVETTED = { new: "It is not in the lock.", changed: "It has changed since it was vetted." } as const;

/**
 * An audit without the findings that a lock accepts, and with what is new, changed or gone. `updated` is the lock that
 * accepts all of it. That keeps the entries which the audit did not cover.
 */
export function withLock(survey: Survey, lock: Lock, options: LockOptions): { result: RunResult; updated: Lock } {
  const { examined, result, config } = survey;
  const { site, isUpdate = false, installedIn, hasGaps = false } = options;
  const mask = pathMaskFor(config.knownPacks);
  const subjects = examined.flatMap((each) => subjectsOf(each, result, site, mask));
  const placeKeyOf = (place: Pick<LockEntry, "source" | "path">): string => mask(keyOf(place, site));
  const pairs = pairsOf(subjects, lock, placeKeyOf);

  const roots = [
    ...examined.map(({ target }) => placeKeyOf(placeOf(target, extentOf(target), false, site, mask))),
    ...(installedIn ?? []).map(mask),
  ];
  const isCovered = (entry: LockEntry): boolean =>
    (installedIn !== undefined && !hasGaps && entry.scope === "user") ||
    roots.some((root) => isWithin(root, placeKeyOf(entry)));
  const paired = new Set(pairs.values());
  const gone = lock.filter((entry) => !paired.has(entry) && isCovered(entry));
  const kept = lock.filter((entry) => !isCovered(entry) && (!paired.has(entry) || isStillThere(entry, site)));

  const compared = new Map(
    subjects.map((subject) => {
      const old = pairs.get(subject);
      const difference = differenceOf(subject, old, old ? shownPlaceOf(old, site) : "", mask);
      // The first lock has nothing to differ from, so its report is that of a plain audit.
      const update = lock.length === 0 && isUpdate ? undefined : difference.update;
      return [subject.audited, { ...difference, update, decision: old?.decision }];
    }),
  );
  const skills = result.skills.map((skill) => {
    const comparison = compared.get(skill);
    return comparison ? skillAgainstLock(skill, comparison, isUpdate) : skill;
  });
  const plugins = result.plugins?.map((plugin) => {
    const comparison = compared.get(plugin);
    return comparison ? pluginAgainstLock(plugin, comparison, isUpdate) : plugin;
  });
  const findings = findingsLeft(survey, [...compared.values()]);
  const removedSkills = gone.flatMap((entry) =>
    entry.kind === "plugin" ? [] : [{ path: shownPlaceOf(entry, site), name: entry.name, kind: entry.kind }],
  );

  const current = subjects.map((subject) => {
    const [{ entry }, old] = [subject, pairs.get(subject)];
    // An installed skill that is vetted again by its path is still the user's.
    const isInstalled = old?.scope === "user" && placeKeyOf(old) === placeKeyOf(entry);
    return isInstalled ? { ...entry, path: old.path, scope: old.scope } : entry;
  });
  return {
    result: {
      ...result,
      summary: summarize({ findings, skills }),
      findings,
      skills: installedIn ? worstFirst(skills) : skills,
      ...(plugins && { plugins }),
      ...(removedSkills.length > 0 && { removedSkills }),
      lock: {
        path: site.path,
        updated: isUpdate,
        removedPlugins: gone.filter(({ kind }) => kind === "plugin").map((entry) => shownPlaceOf(entry, site)),
        elsewhere: kept.filter((entry) => !paired.has(entry)).length,
      },
    },
    updated: [...kept, ...current],
  };
}

/** The path that a target takes up. */
function extentOf(target: OpenedTarget): string {
  const [command] = target.kind === "command" ? target.discovery.sources : [];
  return command ? skillPathOf(command) : contentFolderOf(target);
}

interface Comparison extends Difference {
  /** The decision that was accepted. */
  readonly decision: SecurityDecision | undefined;
}

/**
 * Whether the lock accepts everything that could fail this skill or plugin. Unchanged files are not enough, since a
 * later release may find more in them.
 */
function isAccepted(
  { standing, fresh, freshBeside, decision }: Comparison,
  now: SecurityDecision | undefined,
): boolean {
  const isGrave = ({ severity, risk = "low" }: Finding): boolean => severity === "error" || risk !== "low";
  if (standing.state !== "unchanged" || !decision || !now) return false;
  return !isWorse(now, decision) && ![...fresh, ...freshBeside].some(isGrave);
}

function skillAgainstLock(skill: SkillResult, comparison: Comparison, isUpdate: boolean): SkillResult {
  const { standing, update, fresh } = comparison;
  const objection = standing.state === "unchanged" || isUpdate ? undefined : UNVETTED[standing.state];
  const judged = objection === undefined ? skill : withDecisionAtLeast(skill, "review", objection);
  const { failsOn: _, ...verdict } = verdictOn(judged, update);
  const audit: Audit = isAccepted(comparison, skill.security?.decision)
    ? { ...verdict, status: "pass", reasons: [] }
    : objection === undefined
      ? verdictOn(judged, update)
      : {
          ...verdict,
          status: "fail",
          failsOn: "trust",
          reasons: ["The lock does not accept it as it is now.", ...verdict.reasons],
        };
  const questions = standing.state === "unchanged" ? [] : skill.questions;
  return { ...judged, findings: fresh, questions, audit: { ...audit, lock: standing } };
}

function pluginAgainstLock(plugin: AuditedPlugin, comparison: Comparison, isUpdate: boolean): AuditedPlugin {
  const { standing, update } = comparison;
  const objection = standing.state === "unchanged" || isUpdate ? undefined : UNVETTED[standing.state];
  const isBlocked = plugin.security.decision === "block" && !isAccepted(comparison, "block");
  return {
    ...plugin,
    security: objection === undefined ? plugin.security : securityAtLeast(plugin.security, "review", objection),
    status: isBlocked || objection !== undefined ? "fail" : "pass",
    lock: standing,
    ...(update && { update }),
  };
}

/**
 * The findings outside the skills that are still reported: those that the lock has not accepted for every skill or
 * plugin that they count for.
 */
function findingsLeft({ examined, result }: Survey, differences: readonly Difference[]): Finding[] {
  const beside = new Set(
    examined.flatMap(({ scanned }) => scanned.flatMap(({ findings }) => findings.map(identityOf))),
  );
  const fresh = new Set(differences.flatMap(({ freshBeside }) => freshBeside.map(identityOf)));
  const hasNothingToVet = differences.every(({ standing }) => standing.state === "unchanged");
  return result.findings.flatMap((finding) => {
    if (beside.has(identityOf(finding))) return fresh.has(identityOf(finding)) ? [{ ...finding, isNew: true }] : [];
    return finding.rule === OUTSIDE_SKILLS && hasNothingToVet ? [] : [finding];
  });
}
