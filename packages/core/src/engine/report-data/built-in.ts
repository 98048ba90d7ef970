import type { Audit, Capability } from "./audit.js";
import type { HostVerdict, InstallVerdict, LoadStatus } from "./hosts.js";
import type { Score } from "./score.js";
import type { Risk, SecurityResult } from "./security.js";

// The types of the data that the built-in packs and the audit add to a result. They are in core so that a reporter can
// show this data without depending on the package that produces it. Where a pack declares one of these keys itself, in
// `SkillAdditions` or `FindingAdditions`, the pack's declaration is used.

export interface BuiltInSkillData {
  readonly hosts: Readonly<Record<string, HostVerdict>>;
  readonly install: Readonly<Record<string, InstallVerdict>>;
  readonly security: SecurityResult;
  readonly score: Score;
  readonly audit: Audit;
  readonly capabilities: readonly Capability[];
}

export interface BuiltInFindingData {
  readonly hosts: Readonly<Record<string, Exclude<LoadStatus, "loads">>>;
  readonly risk: Risk;
  /** In an audit against an earlier version: whether that version lacked the finding. */
  readonly isNew: boolean;
}
