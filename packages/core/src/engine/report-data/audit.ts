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
  /** Present when the audit compared the skill with an earlier version. */
  readonly update?: Update;
}

/** A plugin that has no skill whose decision could speak for it. */
export interface AuditedPlugin {
  readonly path: string;
  readonly security: SecurityResult;
  readonly capabilities: readonly Capability[];
}
