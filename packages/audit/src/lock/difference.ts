import {
  countChanges,
  joinPath,
  relativePath,
  SEVERITIES,
  type Capability,
  type FileChanges,
  type Finding,
  type LockStanding,
  type Update,
} from "@skillcheck/core";
import { markNew } from "../comparing.js";
import { changesBetween, hasSameContent, type FileDigest } from "../file-digests.js";
import type { LockedCapability, LockedFinding, LockEntry, Vetted } from "./format.js";
import { faultOf, lockedCapability, lockedFinding, type PathMask } from "./record.js";
import type { Subject } from "./subjects.js";

/** How a skill or a plugin differs from its entry in a lock. */
export interface Difference {
  readonly standing: LockStanding;
  /** Absent where nothing has changed. */
  readonly update?: Update | undefined;
  /** Its own findings that the lock does not accept. */
  readonly fresh: readonly Finding[];
  /** The findings beside it that the lock does not accept. */
  readonly freshBeside: readonly Finding[];
}

/** A mode counts only where both sides have one, so a lock that was made on Windows holds elsewhere. */
function isSameFile(a: FileDigest, b: FileDigest): boolean {
  return hasSameContent(a, b) && (a.executable ?? b.executable) === (b.executable ?? a.executable);
}

/** All that is beside an entry, with paths that start from the entry's own folder, which is now at `folder`. */
function besideOf(entry: LockEntry | undefined, folder: string): Vetted {
  const beside = entry?.beside ?? [];
  const from = (root: string, path: string): string => relativePath(folder, joinPath(joinPath(folder, root), path));
  return {
    files: beside.flatMap((it) => it.vetted.files.map((file) => ({ ...file, path: from(it.folder, file.path) }))),
    capabilities: beside.flatMap(({ vetted }) => vetted.capabilities),
    findings: beside.flatMap((it) => it.vetted.findings.map((each) => ({ ...each, file: from(it.folder, each.file) }))),
  };
}

function fileChanges({ entry, folder }: Subject, old: LockEntry | undefined): [own: FileChanges, beside: FileChanges] {
  return [
    changesBetween(old?.files ?? [], entry.files, isSameFile),
    changesBetween(besideOf(old, folder).files, besideOf(entry, folder).files, isSameFile),
  ];
}

export function changedFileCount(subject: Subject, old: LockEntry): number {
  const [own, beside] = fileChanges(subject, old);
  return countChanges(own) + countChanges(beside);
}

/** A finding that a later release has made milder is still the one that was accepted. */
function asAccepted(finding: LockedFinding, accepted: Vetted["findings"]): LockedFinding {
  const alike = accepted.filter((each) => each.fingerprint === finding.fingerprint && each.file === finding.file);
  const severity = SEVERITIES.slice(0, SEVERITIES.indexOf(finding.severity) + 1).findLast((level) =>
    alike.some((each) => each.severity === level),
  );
  return severity ? { ...finding, severity } : finding;
}

/**
 * Only files decide whether something has changed, since a later release may see more in the same files. `against` is
 * what reports call the old entry.
 */
export function differenceOf(
  subject: Subject,
  old: LockEntry | undefined,
  against: string,
  mask: PathMask,
): Difference {
  const { audited, entry, folder, shownFolder, parts } = subject;
  const [files, filesBeside] = fileChanges(subject, old);
  const state = !old ? "new" : countChanges(files) + countChanges(filesBeside) > 0 ? "changed" : "unchanged";
  const oldBeside = besideOf(old, folder);

  const unaccepted = (findings: readonly Finding[], accepted: Vetted["findings"]): Finding[] =>
    markNew(
      findings,
      (finding) => faultOf(asAccepted(lockedFinding(shownFolder, finding, mask), accepted)),
      accepted.map((finding) => [faultOf(finding), finding.count]),
    ).filter(({ isNew }) => isNew);
  const own = "findings" in audited ? audited.findings : [];
  const others = parts.flatMap(({ findings }) => findings);
  const [fresh, freshBeside] = [unaccepted(own, old?.findings ?? []), unaccepted(others, oldBeside.findings)];

  const linksOut = [...entry.files, ...besideOf(entry, folder).files].filter(({ link }) => link === "outside");
  const unreadHistory = (audited.security?.coverage.skipped ?? []).filter(
    ({ path, incomplete }) => incomplete && /(?:^|\/)\.git$/.test(path),
  );
  const standing: LockStanding = {
    state,
    accepted: own.length + others.length - fresh.length - freshBeside.length,
    unverified: [...new Set([...linksOut, ...unreadHistory].map(({ path }) => path))],
  };
  if (state === "unchanged") return { standing, fresh, freshBeside };

  const had = [...(old?.capabilities ?? []), ...oldBeside.capabilities];
  const update = {
    ...(old && { against }),
    ...capabilityChanges(had, audited.capabilities ?? [], against),
    files,
    filesBeside,
    newFindings: fresh.length,
  };
  return { standing, update, fresh, freshBeside };
}

function capabilityChanges(
  before: readonly LockedCapability[],
  now: readonly Capability[],
  against: string,
): Pick<Update, "added" | "removed"> {
  const keyOf = ({ kind, value, digest }: LockedCapability): string => `${kind} ${digest ?? value}`;
  const had = new Map(before.map((capability) => [keyOf(capability), capability]));
  const has = new Map(now.map((capability) => [keyOf(lockedCapability(capability)), capability]));
  // A lock keeps no lines, which would change with every edit.
  const location = { file: against, line: 1, column: 1, endLine: 1, endColumn: 1 };
  return {
    added: [...has].flatMap(([key, capability]) => (had.has(key) ? [] : [capability])),
    removed: [...had].flatMap(([key, { kind, value }]) => (has.has(key) ? [] : [{ kind, value, location, count: 1 }])),
  };
}
