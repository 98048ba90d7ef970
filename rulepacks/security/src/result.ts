import type { Risk, ScanLimits, SecurityResult } from "@skillcheck/core";

export type {
  Risk,
  ScanCoverage,
  ScanLimits,
  SecurityDecision,
  SecurityResult,
  SkippedPath,
  SkipReason,
} from "@skillcheck/core";

declare module "@skillcheck/core" {
  interface SkillAdditions {
    security: SecurityResult;
  }
  interface FindingAdditions {
    risk: Risk;
  }
  interface ConfigSettings {
    /** How much of each skill the security scan reads. */
    scanLimits: Partial<ScanLimits>;
  }
}
