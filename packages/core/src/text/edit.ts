import type { Place } from "./passage.js";

export interface Edit {
  readonly at: Place;
  /** With `\n` line ends, which become the file's own. */
  readonly text: string;
}
