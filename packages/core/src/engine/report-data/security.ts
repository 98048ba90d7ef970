export type Risk = "critical" | "high" | "medium" | "low";

export type SecurityDecision = "allow" | "review" | "block";

export interface ScanLimits {
  /** The most text files that are scanned in one skill. */
  readonly files: number;
  /** The most bytes that are scanned of one file. */
  readonly fileBytes: number;
  /** The most bytes that are scanned in one skill. */
  readonly totalBytes: number;
}

export type SkipReason =
  | "file-too-large"
  | "file-limit"
  | "total-limit"
  | "utf-16"
  | "media"
  | "document"
  | "executable"
  | "archive"
  | "binary"
  | "dependencies"
  | "build-output"
  | "cache"
  | "version-control"
  | "nested-skill"
  | "ignored"
  | "link-inside"
  | "link-outside"
  | "link-dangling"
  | "special-file"
  | "unreadable"
  | "refused";

/** A file or folder that the scan did not read, or did not read to its end. */
export interface SkippedPath {
  /** Relative to the skill's folder. */
  readonly path: string;
  readonly isFolder: boolean;
  readonly reason: SkipReason;
  /** The reason in words, such as "a link that leaves the skill". */
  readonly detail: string;
  /** Whether it could hold instructions or code, and so makes the coverage incomplete. */
  readonly incomplete: boolean;
}

export interface ScanCoverage {
  /** The files that were scanned, wholly or in part. */
  readonly files: number;
  readonly bytes: number;
  readonly limits: ScanLimits;
  readonly skipped: readonly SkippedPath[];
}

export interface SecurityResult {
  readonly decision: SecurityDecision;
  /** Whether all that could hold instructions or code was scanned. */
  readonly complete: boolean;
  /** Why the decision is not `allow`, a sentence each. */
  readonly reasons: readonly string[];
  readonly coverage: ScanCoverage;
}
