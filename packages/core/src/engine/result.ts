import type { Scope } from "../discovery/skill-source.js";
import type { Obstacle } from "../model/obstacle.js";
import type { SkillKind } from "../model/skill.js";
import type { FindingAdditions, SkillAdditions } from "../rules/additions.js";
import type { Fix } from "../rules/fix.js";
import type { Rule, Severity } from "../rules/rule.js";
import type { Location, Range } from "../text/location.js";
import type { AuditedPlugin, LockSummary } from "./report-data/audit.js";
import type { BuiltInFindingData, BuiltInSkillData } from "./report-data/built-in.js";

/** The line that a finding starts on, with secrets masked. A long line is cut down to the part around the finding. */
export interface Excerpt {
  readonly text: string;
  /** The column of its first character. */
  readonly column: number;
  /** Present where the line goes on after it. */
  readonly isCut?: true;
}

export interface LocatedFix extends Omit<Fix, "edits"> {
  readonly edits: readonly (Range & { readonly text: string })[];
}

export interface Finding
  extends Location, Partial<FindingAdditions>, Partial<Omit<BuiltInFindingData, keyof FindingAdditions>> {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly help: string;
  /** With `file`, identifies the fault from run to run, wherever in the file it moves. Repeats of a fault share it. */
  readonly fingerprint: string;
  /** Absent for a finding about a whole file. */
  readonly excerpt?: Excerpt;
  readonly fix?: LocatedFix;
  /** For a size limit, the measured value. */
  readonly figure?: number;
  /** The criteria that it fails. If absent, all that its rule covers. */
  readonly covers?: readonly string[];
  /** The model whose answer to a question this is. Absent for what a rule found. */
  readonly judgedBy?: string;
  /** The other places in the skill that have the same fault, and no finding of their own. */
  readonly repeats?: readonly Repeat[];
}

export type Repeat = Location & Pick<Finding, "fingerprint" | "severity">;

/** A finding once for each of its places. Whatever accepts or compares findings has to do so for every one. */
export function unfolded({ repeats = [], ...finding }: Finding): Finding[] {
  return [finding, ...repeats.map((repeat) => ({ ...finding, ...repeat }))];
}

export interface SuppressedFinding extends Finding {
  /** The reason given in the comment, after `--`. */
  readonly reason?: string;
}

/** A question that has not been answered. Its wording is in `RunResult.rules`. */
export interface OpenQuestion {
  readonly rule: string;
  /** Their text is given, with secrets masked, when the run was asked to quote passages. */
  readonly passages: readonly (Location & { readonly text?: string })[];
  /** Why it is still open, although it was answered or put to a judge. */
  readonly unanswered?: { readonly cause: "stale" | "rejected" | "failed"; readonly message: string };
}

/** A question that a model has answered. One that fails has a finding at each of its quotes. */
export interface Judgement {
  readonly rule: string;
  readonly status: "pass" | "fail";
  /** The model's name, where it is known. */
  readonly judge: string;
  /** It may be empty for a pass. */
  readonly reason: string;
  readonly quotes: readonly string[];
}

/** A summary of the main file. It lets a report distinguish a check that passed from one that had nothing to check. */
export interface Outline {
  /** Absent for raw content, a command, and a skill at the top of an archive. */
  readonly folderName?: string;
  /** The frontmatter's keys. */
  readonly fields: readonly string[];
  /** The keys whose values are invalid YAML. */
  readonly brokenFields: readonly string[];
  /** In code points, folded and trimmed. */
  readonly descriptionLength: number;
  readonly bodyLines: number;
}

export interface SkillResult extends Partial<SkillAdditions>, Partial<Omit<BuiltInSkillData, keyof SkillAdditions>> {
  readonly path: string;
  readonly name: string;
  readonly kind: SkillKind;
  readonly scope: Scope;
  /** The main file. */
  readonly file: string;
  readonly findings: readonly Finding[];
  /** The findings that comments silence. They count only in `summary.suppressed`. */
  readonly suppressed?: readonly SuppressedFinding[];
  readonly questions: readonly OpenQuestion[];
  /** The questions that have been answered. Absent if there are none. */
  readonly judgements?: readonly Judgement[];
  /** Absent where the fields could not be read. */
  readonly outline?: Outline;
  /** Why the skill could not be checked in full. */
  readonly obstacle?: Obstacle["cause"];
  /**
   * The rules in `RunResult.rules` that apply to this kind of skill but did not run on it. They do not count as passed.
   */
  readonly skippedRules: readonly string[];
}

export interface RuleInfo {
  readonly kind: Rule["kind"];
  readonly severity: Severity;
  readonly summary: string;
  readonly dimension: string;
  readonly covers: readonly string[];
  readonly appliesTo: readonly SkillKind[];
  readonly why?: string | undefined;
  readonly help?: string | undefined;
  readonly source?: string | undefined;
  readonly question?: string | undefined;
}

export interface Summary {
  /** Skills and commands. */
  readonly skills: number;
  readonly errors: number;
  readonly warnings: number;
  readonly suggestions: number;
  /** How many findings comments silence. Absent if there are none. */
  readonly suppressed?: number;
  /** How many findings the baseline accepts. Absent without a baseline. */
  readonly baselined?: number;
  /** How many skills and commands the ignore rules kept from being checked. Absent if there are none. */
  readonly ignored?: number;
  /** What `--rule` and `--ignore` keep out of the report and of the counts above. Absent without them. */
  readonly leftOut?: Readonly<Record<"skills" | "errors" | "warnings" | "suggestions", number>>;
}

export interface RunResult {
  readonly summary: Summary;
  /** The findings that do not belong to a single skill. */
  readonly findings: readonly Finding[];
  /** Sorted by path. */
  readonly skills: readonly SkillResult[];
  /** In an audit, the plugins without skills. Their findings are in `findings`. */
  readonly plugins?: readonly AuditedPlugin[];
  /** In an audit against an earlier version or a lock, the skills that are gone. Absent if there are none. */
  readonly removedSkills?: readonly Pick<SkillResult, "path" | "name" | "kind">[];
  /**
   * In an audit of all that is installed, how many of the hosts' settings and folders could not be read. They may hide
   * skills, so the audit fails. Absent if there are none.
   */
  readonly unreadPlaces?: number;
  readonly lock?: LockSummary;
  /** The folders of the plugins and marketplaces that were checked. Absent if there are none. */
  readonly pluginFolders?: readonly string[];
  /** The names of the active packs. */
  readonly packs: readonly string[];
  /** The active packs' rules, and the engine's own, by id. */
  readonly rules: Readonly<Record<string, RuleInfo>>;
}

type Findings = Pick<RunResult, "findings" | "skills">;

export function allFindings({ findings, skills }: Findings): Finding[] {
  return [...findings, ...skills.flatMap((skill) => skill.findings)];
}

export function countOf(findings: readonly Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

export function summarize(result: Findings): Summary {
  const findings = allFindings(result);
  const suppressed = result.skills.reduce((sum, skill) => sum + (skill.suppressed?.length ?? 0), 0);

  return {
    skills: result.skills.length,
    errors: countOf(findings, "error"),
    warnings: countOf(findings, "warning"),
    suggestions: countOf(findings, "suggestion"),
    ...(suppressed > 0 && { suppressed }),
  };
}

/** The result without some findings, and with its summary counted again. */
export function filterFindings(result: RunResult, keep: (finding: Finding) => boolean): RunResult {
  const kept = {
    findings: result.findings.filter(keep),
    skills: result.skills.map((skill) => ({ ...skill, findings: skill.findings.filter(keep) })),
  };
  return { ...result, ...kept, summary: { ...result.summary, ...summarize(kept) } };
}
