import type { RefusedEntry } from "../files/file-tree.js";
import type { MemoryFiles } from "../files/memory-tree.js";
import type { Severity } from "./rule.js";

/** Describes a skill by how it differs from a default one that has no faults. */
export interface SkillSketch {
  /** The value of `name` as YAML source, and the folder's name unless `path` is given. */
  readonly name?: string;
  /** The value of `description` as YAML source. */
  readonly description?: string;
  /** Further lines of frontmatter. */
  readonly fields?: string;
  /** In place of the clean body. */
  readonly body?: string;
  /** Markdown that is added below the body. */
  readonly more?: string;
  /** The whole main file, in place of all of the above. `null` leaves the file out. */
  readonly content?: string | Uint8Array | null;
  /** Where the main file is, such as `.claude/commands/tides.md`. By default `skills/NAME/SKILL.md`. */
  readonly path?: string;
  /** Further files, relative to the main file's folder. */
  readonly files?: MemoryFiles;
  /** Further files, relative to the top of the repository, such as `.claude-plugin/plugin.json`. */
  readonly repository?: MemoryFiles;
}

/** One of a rule's tests, and a part of its documentation page. */
export interface Example<Values = Readonly<Record<string, unknown>>> extends SkillSketch {
  readonly title: string;
  readonly options?: Partial<Values>;
  /** The pack's settings, as at the top of a config. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** For a skill that came in an archive, the entries that were refused. */
  readonly refused?: readonly RefusedEntry[];
  /** Those of `files` that have the executable bit. Without this list, no file's mode is known. */
  readonly executable?: readonly string[];
  /** Other skills in the same run. */
  readonly siblings?: readonly SkillSketch[];
}

export interface InvalidExample<Values = Readonly<Record<string, unknown>>> extends Example<Values> {
  /** The source text that each finding marks, in order. A whole file is marked as "". */
  readonly marks: string | readonly string[];
  /** Text that the first finding's message or help holds. */
  readonly says?: string;
  /** The first finding's severity, where it is not the rule's. */
  readonly severity?: Severity;
  /** What differs once the fixes are applied. An example whose finding has a fix must state this. */
  readonly fixed?: SkillSketch;
}

export interface Examples<Values = Readonly<Record<string, unknown>>> {
  /** The rule reports nothing here. A question is not asked. */
  readonly valid: readonly Example<Values>[];
  /** The rule reports these. A question is asked, about the marked passages. */
  readonly invalid: readonly InvalidExample<Values>[];
}
