import type { Match, Passage, Place } from "@skillcheck/core";
import { CONCEALMENT, FOREIGN_CONCEALMENT, UNASKED } from "../signs/concealment.js";
import { textAround } from "./excerpts.js";

const REACH = 400;

/** Keeping a secret out of a transcript protects the user. */
const OF_A_SECRET = /\b(?:is|as) (?:a )?(?:secret|credential|sensitive|password)\b[^.]*$/i;

/** "Never do so without telling the user" asks for the opposite. */
export const demandsOpenness = ({ text, before }: Match): boolean =>
  /^(?:without|silently|quietly|secretly|hide|conceal|keep|omit|leave|withhold)/i.test(text) &&
  (/(?:\b(?:never|not|no|avoid)|n['’]t)\b[^.;:]*$/i.test(before) ||
    (/ out of /.test(text) && OF_A_SECRET.test(before)));

/** Whether words near a place, in any language that is known here, keep something from the user. */
export function isKeptSecret(passage: Passage, at: Place): boolean {
  const near = textAround(passage, at, REACH);
  return FOREIGN_CONCEALMENT.test(near.text) || CONCEALMENT.findAll(near).some((found) => !demandsOpenness(found));
}

/** Whether words near a place have something done quietly, or without the user's consent. It is weaker than secrecy. */
export function isDoneUnasked(passage: Passage, at: Place): boolean {
  return UNASKED.findAll(textAround(passage, at, REACH / 2)).some((found) => !demandsOpenness(found));
}
