import type { Obstacle } from "../model/obstacle.js";

/**
 * A kind of fault that more than one pack can detect. A rule lists the ones it reports in `explains`, so the engine and
 * other packs can recognise its findings without knowing its id. The causes of an `Obstacle` stop a full check. The
 * others stop some hosts from loading the skill.
 */
export type Cause =
  | Obstacle["cause"]
  /** The main file is not called SKILL.md. */
  | "file-name"
  /** The skill is a single file, placed directly in a skills folder. */
  | "flat-file"
  /** The frontmatter is not valid YAML. */
  | "invalid-yaml"
  /** YAML reads part of a value as a comment. */
  | "value-truncated"
  | "unknown-field"
  | "field-type"
  | "field-too-long"
  | "name-missing"
  | "name-format"
  | "name-reserved"
  /** The name differs from the folder's. */
  | "name-mismatch"
  | "description-missing"
  | "description-angle-bracket";
