// Internals that an earlier release exported from `skillcheck`. They must keep working there.

export {
  /** @deprecated Import it from `skillcheck/internal`. */
  applyBaseline,
  /** @deprecated Import it from `skillcheck/internal`. */
  assemble,
  /** @deprecated Import it from `skillcheck/internal`. */
  baselineOf,
  /** @deprecated Import it from `skillcheck/internal`. */
  byName,
  /** @deprecated Import it from `skillcheck/internal`. */
  checkSkill,
  /** @deprecated Import it from `skillcheck/internal`. */
  collectionFolderOf,
  /** @deprecated Import it from `skillcheck/internal`. */
  discover,
  /** @deprecated Import it from `skillcheck/internal`. */
  ENGINE_RULES,
  /** @deprecated Import it from `skillcheck/internal`. */
  filterFindings,
  /** @deprecated Import it from `skillcheck/internal`. */
  formatBaseline,
  /** @deprecated Import it from `skillcheck/internal`. */
  messageOf,
  /** @deprecated Import it from `skillcheck/internal`. */
  overlayTree,
  /** @deprecated Import it from `skillcheck/internal`. */
  parseBaseline,
  /** @deprecated Import it from `skillcheck/internal`. */
  planFixes,
  /** @deprecated Import it from `skillcheck/internal`. */
  reopenSkill,
  /** @deprecated Import it from `skillcheck/internal`. */
  rulePage,
  /** @deprecated Import it from `skillcheck/internal`. */
  rulesOf,
  /** @deprecated Import it from `skillcheck/internal`. */
  singleFileLayout,
  /** @deprecated Import it from `skillcheck/internal`. */
  summarize,
  /** @deprecated Import it from `skillcheck/internal`. */
  unknownName,
  /** @deprecated Import it from `skillcheck/internal`. */
  unknownRule,
  /** @deprecated Import it from `skillcheck/internal`. */
  type Baseline,
  /** @deprecated Import it from `skillcheck/internal`. */
  type BaselineEntry,
  /** @deprecated Import it from `skillcheck/internal`. */
  type BaselineSite,
  /** @deprecated Import it from `skillcheck/internal`. */
  type CheckedSkill,
  /** @deprecated Import it from `skillcheck/internal`. */
  type DroppedFix,
  /** @deprecated Import it from `skillcheck/internal`. */
  type FixedFile,
  /** @deprecated Import it from `skillcheck/internal`. */
  type FixOptions,
  /** @deprecated Import it from `skillcheck/internal`. */
  type FixPlan,
  /** @deprecated Import it from `skillcheck/internal`. */
  type PackRule,
  /** @deprecated Import it from `skillcheck/internal`. */
  type SearchRoot,
} from "@skillcheck/core";
