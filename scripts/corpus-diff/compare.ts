import { allFindings, type Finding, type RunResult, type SkillResult } from "@skillcheck/core";

export type Report = Pick<RunResult, "findings" | "skills">;

export const CHANGE_KINDS = ["gained", "lost", "severity", "moved", "reworded", "fingerprint"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface FindingChange {
  /** One finding can change in several ways. A new fingerprint matters because baselines store it. */
  readonly kinds: readonly ChangeKind[];
  /** As the new report has it, or as the old one had it if it is lost. */
  readonly finding: Finding;
  /** The old report's version of a finding that both have. */
  readonly before?: Finding;
}

export interface VerdictChange {
  readonly skill: string;
  /** Such as `security` or `hosts.codex`. */
  readonly subject: string;
  readonly before: Verdict;
  readonly after: Verdict;
}

interface Verdict {
  readonly value: string;
  readonly reason?: string | undefined;
}

const NEARBY_LINES = 3;
const ABSENT: Verdict = { value: "none" };

const samePlace = (a: Finding, b: Finding): boolean =>
  a.line === b.line && a.column === b.column && a.endLine === b.endLine && a.endColumn === b.endColumn;
const endsBefore = (a: Finding, b: Finding): boolean =>
  a.endLine < b.line || (a.endLine === b.line && a.endColumn < b.column);
const overlap = (a: Finding, b: Finding): boolean => !endsBefore(a, b) && !endsBefore(b, a);
const nearby = (a: Finding, b: Finding): boolean => Math.abs(a.line - b.line) <= NEARBY_LINES;

/** When two findings of one rule in one file are the same fault. The surest test comes first. */
const SAME_FAULT: readonly ((a: Finding, b: Finding) => boolean)[] = [
  (a, b) => samePlace(a, b) && a.message === b.message,
  (a, b) => overlap(a, b) && a.fingerprint === b.fingerprint,
  (a, b) => overlap(a, b) && a.message === b.message,
  overlap,
  (a, b) => nearby(a, b) && (a.fingerprint === b.fingerprint || a.message === b.message),
  (a, b) => a.fingerprint === b.fingerprint,
];

export function findingChanges(before: Report, after: Report): FindingChange[] {
  const groups = new Map<string, { before: Set<Finding>; after: Set<Finding> }>();
  for (const [side, report] of [["before", before] as const, ["after", after] as const]) {
    for (const finding of allFindings(report)) {
      const key = `${finding.rule}\n${finding.file}`;
      const group = groups.get(key) ?? { before: new Set(), after: new Set() };
      groups.set(key, group);
      group[side].add(finding);
    }
  }
  return [...groups.values()].flatMap((group) => changesInGroup(group.before, group.after));
}

/** Takes the findings that it pairs out of the two sets. */
function changesInGroup(old: Set<Finding>, current: Set<Finding>): FindingChange[] {
  const changes: FindingChange[] = [];
  for (const isSameFault of SAME_FAULT) {
    for (const finding of current) {
      const before = [...old].find((candidate) => isSameFault(candidate, finding));
      if (!before) continue;
      old.delete(before);
      current.delete(finding);
      const kinds = differences(before, finding);
      if (kinds.length > 0) changes.push({ kinds, finding, before });
    }
  }
  for (const finding of current) changes.push({ kinds: ["gained"], finding });
  for (const finding of old) changes.push({ kinds: ["lost"], finding });
  return changes;
}

function differences(before: Finding, after: Finding): ChangeKind[] {
  const kinds: ChangeKind[] = [];
  if (before.severity !== after.severity) kinds.push("severity");
  if (!samePlace(before, after)) kinds.push("moved");
  if (before.message !== after.message) kinds.push("reworded");
  if (before.fingerprint !== after.fingerprint) kinds.push("fingerprint");
  return kinds;
}

/** What packs add to a skill's JSON, as far as it is compared. */
interface Verdicts {
  readonly security?: { readonly decision: string; readonly complete: boolean; readonly reasons?: readonly string[] };
  readonly hosts?: Readonly<Record<string, { readonly status: string; readonly reason?: string } | undefined>>;
  readonly install?: Verdicts["hosts"];
}

function verdictsOf(skill: SkillResult): Map<string, Verdict> {
  const { security, hosts = {}, install = {} } = skill as Verdicts;
  const verdicts = new Map<string, Verdict>();
  if (security) {
    const value = security.complete ? security.decision : `${security.decision} (incomplete)`;
    verdicts.set("security", { value, reason: security.reasons?.join(" ") });
  }
  for (const [key, byHost] of Object.entries({ hosts, install })) {
    for (const [host, verdict] of Object.entries(byHost)) {
      if (verdict) verdicts.set(`${key}.${host}`, { value: verdict.status, reason: verdict.reason });
    }
  }
  return verdicts;
}

/** The decisions and verdicts that changed, and the skills that only one report has. */
export function verdictChanges(before: Report, after: Report): VerdictChange[] {
  const byPath = ({ skills }: Report): Map<string, SkillResult> => new Map(skills.map((skill) => [skill.path, skill]));
  const [oldSkills, newSkills] = [byPath(before), byPath(after)];
  return [...new Set([...oldSkills.keys(), ...newSkills.keys()])].sort().flatMap((skill): VerdictChange[] => {
    const [old, current] = [oldSkills.get(skill), newSkills.get(skill)];
    if (!old || !current) {
      const presence = (found: unknown): Verdict => ({ value: found ? "checked" : "not found" });
      return [{ skill, subject: "skills", before: presence(old), after: presence(current) }];
    }
    const [was, is] = [verdictsOf(old), verdictsOf(current)];
    return [...new Set([...was.keys(), ...is.keys()])]
      .map((subject) => ({ skill, subject, before: was.get(subject) ?? ABSENT, after: is.get(subject) ?? ABSENT }))
      .filter((change) => change.before.value !== change.after.value);
  });
}
