import type { Skill } from "@skillcheck/core";
import type { Fault } from "./faults.js";
import type { Dialect } from "./loading/dialects.js";
import type { Fields } from "./loading/parse.js";
import type { Places } from "./places/places.js";
import type { HostInfo } from "./verdict.js";

/** Where a host looks below a project's or a home's skills folder. */
export interface Search {
  /** How many folders may lie between the skills folder and a skill's own. */
  readonly groups: number;
  readonly entersHiddenFolders: boolean;
  readonly entersSkills: boolean;
  readonly followsFileLinks: boolean;
}

/** How one host loads a skill, step by step. `loading/load.ts` takes the steps in this order. */
export interface Host extends HostInfo {
  /** What to call the host inside a sentence, if not `name`. */
  readonly phrase?: string;
  /** Absent for a host that skills are not installed for. */
  readonly places?: Places;
  /** Absent for a host that is given the skill's folder directly, and does not search. */
  readonly search?: Search;
  readonly maxBytes?: number;
  /** `strict` refuses what is not UTF-8, `lossy` garbles it, and `by-bom` also reads UTF-16 and UTF-32. */
  readonly decoding: "strict" | "lossy" | "by-bom";
  readonly skipsBom: boolean;
  /** Matched on text with `\n` line ends, since CRLF never hides a fence. `closing` is sought from the end of `opening`. */
  readonly fences: { readonly opening: RegExp; readonly closing: RegExp };
  readonly dialect: Dialect;
  /** Checks that the host makes while parsing. A failure counts as invalid YAML, so `retry` follows. */
  readonly checkShape?: (fields: Fields, skill: Skill) => Fault | undefined;
  /** The YAML as it is rewritten for a second try. */
  readonly retry?: (yaml: string, skill: Skill) => string;
  /** It goes on with no fields where it cannot read the frontmatter. */
  readonly survivesBadFrontmatter?: boolean;
  /** Why it drops a skill whose fields it has read. */
  readonly check?: (fields: Fields, skill: Skill) => Fault | undefined;
  /** Why it refuses the files that come with a SKILL.md that it accepts. */
  readonly checkPackage?: (skill: Skill) => Fault | undefined;
  /** The description that it lists, where that is not simply the field's text. */
  readonly describe?: (fields: Fields, body: string) => string;
}
