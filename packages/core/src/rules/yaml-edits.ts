import type { Edit } from "../text/edit.js";
import type { Passage } from "../text/passage.js";
import { edit } from "./fix.js";

/** Puts a YAML value's source text in double quotes. Its line breaks stay, and fold as they did. */
export function doubleQuote(source: Passage): Edit[] {
  const escapes = source.findAll(/["\\]/).map((match) => edit.insertBefore(match, "\\"));
  return [edit.insertBefore(source, '"'), ...escapes, edit.insertAfter(source, '"')];
}
