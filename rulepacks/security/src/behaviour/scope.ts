import type { Skill } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";

/** A skill, and as much of it as the scan may read. */
export interface Scope {
  readonly skill: Skill;
  readonly texts: readonly ScannedFile[];
}
