import type { Location, Passage, Place, SkillFile } from "@skillcheck/core";

/** In the order in which reports list them: what acts unasked comes first. */
export const CAPABILITY_KINDS = [
  "hook",
  "load-command",
  "tool",
  "host",
  "package",
  "environment",
  "path",
  "command",
] as const;

export type CapabilityKind = (typeof CAPABILITY_KINDS)[number];

/** Something that a skill can do or reach. Two are the same where their kinds and values are. */
export interface Capability {
  readonly kind: CapabilityKind;
  /** Such as `git`, `api.example.com`, `npm:sharp` or `Bash(git:*)`. Secrets in it are masked. */
  readonly value: string;
  /** The first place that names it. */
  readonly location: Location;
  /** How many places name it. */
  readonly count: number;
}

/** One place that names a capability. */
export interface CapabilityUse extends Pick<Capability, "kind" | "value"> {
  readonly at: Place;
}

/** A text file of a skill, or as much of it as may be read. */
export interface FileText {
  readonly file: SkillFile;
  readonly passage: Passage;
}
