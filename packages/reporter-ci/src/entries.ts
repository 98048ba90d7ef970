import { sha256Of, type Finding, type RunResult, type SkillResult } from "@skillcheck/core";
import type { CiReportOptions } from "./options.js";

/** A finding, with the path and id that CI formats need. */
export interface Entry {
  readonly finding: Finding;
  /** From the repository's root. */
  readonly path: string;
  /** Unique in the run, and the same in the next one wherever in its file the fault has moved. */
  readonly id: string;
  readonly skill: SkillResult | undefined;
  /** Present where a comment silences the finding. */
  readonly suppression?: { readonly reason: string | undefined };
}

export const digest = (...parts: readonly string[]): string => sha256Of(parts.join("\0"));

/** Gives 1 when it first sees a key, then 2, and so on. */
export function counter(): (key: string) => number {
  const seen = new Map<string, number>();
  return (key) => {
    const ordinal = (seen.get(key) ?? 0) + 1;
    seen.set(key, ordinal);
    return ordinal;
  };
}

/** Every finding of a run, the suppressed ones included. */
export function entriesOf(result: RunResult, { repositoryPath }: CiReportOptions): Entry[] {
  const ordinalOf = counter();
  function entryOf(finding: Finding, skill?: SkillResult): Entry {
    const path = repositoryPath(finding.file) || ".";
    const fault = `${path}\0${finding.fingerprint}`;
    return { finding, path, skill, id: digest(fault, String(ordinalOf(fault))) };
  }
  return [
    ...result.findings.map((finding) => entryOf(finding)),
    ...result.skills.flatMap((skill) => [
      ...skill.findings.map((finding) => entryOf(finding, skill)),
      ...(skill.suppressed ?? []).map((finding) => ({
        ...entryOf(finding, skill),
        suppression: { reason: finding.reason },
      })),
    ]),
  ];
}

export function activeEntriesOf(result: RunResult, options: CiReportOptions): Entry[] {
  return entriesOf(result, options).filter(({ suppression }) => !suppression);
}

/** False for a finding about a whole file or folder. */
export const marksText = ({ endLine, endColumn }: Finding): boolean => endLine > 1 || endColumn > 1;
