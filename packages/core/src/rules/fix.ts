import { placeOf, type Place, type Placed } from "../text/passage.js";

export interface Edit {
  readonly at: Place;
  /** With `\n` line ends, which become the file's own. */
  readonly text: string;
}

/** The smallest change of text that mends a finding. All of its edits are in the finding's file. */
export interface Fix {
  /** A safe fix cannot change what the author meant. */
  readonly safety: "safe" | "unsafe";
  /** What it does, as a command: "Quote the value". */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** A BOM is no part of the text, so no edit can reach it. */
  readonly removesBom?: boolean;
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
};
