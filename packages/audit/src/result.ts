import type { Capability } from "@skillcheck/analysis";

export type AuditStatus = "pass" | "fail";

/** What a version of a skill can do that an earlier one could not, and the reverse. */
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
  /** Given when the audit was held against an earlier version. */
  readonly update?: Update;
}

declare module "@skillcheck/core" {
  interface SkillAdditions {
    readonly audit: Audit;
    /** Sorted by kind, with what acts unasked first, and then by value. */
    readonly capabilities: readonly Capability[];
  }
}
