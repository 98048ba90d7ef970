import type { Capability, CapabilityKind, Passage, Place, SkillFile } from "@skillcheck/core";

export type { Capability, CapabilityKind };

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
] as const satisfies readonly CapabilityKind[];

/** One place that names a capability. */
export interface CapabilityUse extends Pick<Capability, "kind" | "value"> {
  readonly at: Place;
}

/** A text file of a skill, or as much of it as may be read. */
export interface FileText {
  readonly file: SkillFile;
  readonly passage: Passage;
}
