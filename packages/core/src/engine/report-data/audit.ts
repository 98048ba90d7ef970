import type { Location } from "../../text/location.js";
import type { SecurityResult } from "./security.js";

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

/** Sorted paths, relative to the skill's folder. */
export interface FileChanges {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
}

/** How a skill differs from an earlier version. `added` and `removed` are capabilities. */
export interface Update {
  /** The earlier version's path. Absent where the earlier target has no such skill, so that everything is new. */
  readonly against?: string;
  readonly added: readonly Capability[];
  /** Their locations are in the earlier version. */
  readonly removed: readonly Capability[];
  readonly files?: FileChanges;
  /** The files outside the skill that count for it, such as its plugin's hooks. */
  readonly filesBeside?: FileChanges;
  /** How many of the skill's findings have `isNew`. */
  readonly newFindings?: number;
}

/** How a skill or a plugin compares with its entry in a lock. */
export interface LockStanding {
  readonly state: "new" | "changed" | "unchanged";
  /** How many findings in it and beside it the lock accepts. The report leaves them out. */
  readonly accepted: number;
  /** The paths whose content a lock cannot vouch for, such as links out of the target. */
  readonly unverified: readonly string[];
}

/** The lock that an audit was compared with. */
export interface LockSummary {
  readonly path: string;
  /** Whether the audit was then recorded in it. */
  readonly updated: boolean;
  /** The paths of the plugins without skills that are gone. */
  readonly removedPlugins: readonly string[];
  /** How many of its entries lie outside what was audited, and so were not compared. */
  readonly elsewhere: number;
}

export interface Audit {
  readonly status: AuditStatus;
  /** For a failure: `trust` where the skill is blocked or could not be scanned, and otherwise `specification`. */
  readonly failsOn?: "trust" | "specification";
  /** Errors outside the security pack. */
  readonly severe: number;
  /** Warnings outside the security pack. */
  readonly warnings: number;
  /** Why it fails, one sentence each. Empty for a pass. */
  readonly reasons: readonly string[];
  /** Present when the audit compared the skill with an earlier version, or a lock has it otherwise or not at all. */
  readonly update?: Update;
  readonly lock?: LockStanding;
}

/** A plugin that has no skill whose decision could speak for it. */
export interface AuditedPlugin {
  readonly path: string;
  readonly security: SecurityResult;
  readonly capabilities: readonly Capability[];
  readonly status?: AuditStatus;
  /** Present where a lock or an earlier version has it otherwise, or not at all. */
  readonly update?: Update;
  readonly lock?: LockStanding;
}
