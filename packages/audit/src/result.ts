import type { Audit, Capability } from "@skillcheck/core";

export type { Audit, AuditStatus, Update } from "@skillcheck/core";

declare module "@skillcheck/core" {
  interface SkillAdditions {
    readonly audit: Audit;
    /** Sorted by kind, with the kinds that run automatically first, and then by value. */
    readonly capabilities: readonly Capability[];
  }
}
