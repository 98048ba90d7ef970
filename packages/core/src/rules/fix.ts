import type { Json } from "../model/fields.js";
import type { Skill } from "../model/skill.js";
import type { Edit } from "../text/edit.js";
import { placeOf, type Placed } from "../text/passage.js";
import { fieldEdits } from "./field-edits.js";

/** The smallest change of text that mends a finding. All of its edits are in the finding's file. */
export interface Fix {
  /** A safe fix cannot change what the author meant. */
  readonly safety: "safe" | "unsafe";
  /** What it does, as a command: "Quote the value". */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** A BOM is no part of the text, so no edit can reach it. */
  readonly removesBom?: boolean;
  /** A `\n` in an edit is written as LF. Otherwise it becomes the line end that the file has. */
  readonly writesLineFeeds?: boolean;
}

export const edit = {
  replace: (placed: Placed, text: string): Edit => ({ at: placeOf(placed), text }),
  remove: (placed: Placed): Edit => ({ at: placeOf(placed), text: "" }),
  insertBefore: (placed: Placed, text: string): Edit => ({
    at: { ...placeOf(placed), end: placeOf(placed).start },
    text,
  }),
  insertAfter: (placed: Placed, text: string): Edit => ({
    at: { ...placeOf(placed), start: placeOf(placed).end },
    text,
  }),
  /**
   * The edits that give a frontmatter field a value, and add it if it is absent. A list of keys names a nested field.
   * Empty where the field cannot change on its own, as in invalid YAML. A fix without edits is not offered.
   */
  setField: (skill: Skill, key: string | readonly string[], value: Json): Edit[] =>
    fieldEdits(skill, [key].flat(), value),
  /** The edits that remove a frontmatter field. Empty where it is absent, or cannot go on its own. */
  removeField: (skill: Skill, key: string | readonly string[]): Edit[] => fieldEdits(skill, [key].flat(), undefined),
};
