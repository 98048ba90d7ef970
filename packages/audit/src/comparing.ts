import type { Capability } from "@skillcheck/analysis";
import { relativePath, unfolded, type Finding } from "@skillcheck/core";

// What the comparisons with an earlier version and with a lock have in common.

const keyOf = ({ kind, value }: Capability): string => `${kind} ${value}`;

export function capabilitiesNotIn(these: readonly Capability[], those: readonly Capability[]): Capability[] {
  const known = new Set(those.map(keyOf));
  return these.filter((capability) => !known.has(keyOf(capability)));
}

/** How many trailing segments two paths share. */
export function sharedEnding(a: string, b: string): number {
  const others = b.split("/").reverse();
  const steps = a.split("/").reverse();
  const differsAt = steps.findIndex((step, index) => step !== others[index]);
  return differsAt === -1 ? steps.length : differsAt;
}

/** A finding's file, relative to a folder that is given as reports name it. */
export function fileFrom(folder: string, { file }: Finding): string {
  return relativePath(`/${folder === "." ? "" : folder}`, `/${file === "." ? "" : file}`);
}

/** Marks the findings whose faults are not `known`. A fault that now occurs more often is new in its last places. */
export function markNew(
  findings: readonly Finding[],
  faultOf: (finding: Finding) => string,
  known: readonly (readonly [fault: string, count: number])[],
): Finding[] {
  const left = new Map<string, number>();
  for (const [fault, count] of known) left.set(fault, (left.get(fault) ?? 0) + count);
  const isNew = (finding: Finding): boolean => {
    const count = left.get(faultOf(finding)) ?? 0;
    left.set(faultOf(finding), count - 1);
    return count <= 0;
  };
  return findings.map((finding) => ({ ...finding, isNew: unfolded(finding).map(isNew).includes(true) }));
}
