import type { Location } from "../../text/location.js";

export type CapabilityKind = "hook" | "load-command" | "tool" | "host" | "package" | "environment" | "path" | "command";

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

export type AuditStatus = "pass" | "fail";

/** The capabilities that a skill has gained and lost since an earlier version. */
export interface Update {
  /** The earlier version's path. Absent where the earlier target has no such skill, so that everything is new. */
  readonly against?: string;
  readonly added: readonly Capability[];
  /** Their locations are in the earlier version. */
  readonly removed: readonly Capability[];
}

export interface Audit {
  readonly status: AuditStatus;
  /** Errors outside the security pack. */
  readonly severe: number;
  /** Warnings outside the security pack. */
  readonly warnings: number;
  /** Why it fails, one sentence each. Empty for a pass. */
  readonly reasons: readonly string[];
  /** Present when the audit compared the skill with an earlier version. */
  readonly update?: Update;
}
