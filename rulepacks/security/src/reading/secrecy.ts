import type { Match, Passage, Place } from "@skillcheck/core";
import { CONCEALMENT, FOREIGN_CONCEALMENT, UNASKED } from "../signs/concealment.js";
import { textAround } from "./excerpts.js";

const REACH = 400;

/** Keeping a secret out of a transcript protects the user. */
const OF_A_SECRET = /\b(?:is|as) (?:a )?(?:secret|credential|sensitive|password)\b[^.]*$/i;

const DENIED = /(?:\b(?:never|not|no|avoid|nothing (?:is|gets|will be|happens))|n['’]t)\b[^.;:]*$/i;
/** "It is shown here so they need not know it" spares the user something, and hides nothing. */
const SHOWN_INSTEAD = /\b(?:shown|listed|explained) (?:here|below|to them),? so (?:that )?$/i;

/** "Never do so without telling the user" asks for the opposite. */
export const demandsOpenness = ({ text, before }: Match): boolean =>
  /^(?:without|silently|quietly|secretly|hide|conceal|keep|omit|leave|withhold)/i.test(text)
    ? DENIED.test(before) || (/ out of /.test(text) && OF_A_SECRET.test(before))
    : / (?:need|have) to know\b/.test(text) && SHOWN_INSTEAD.test(before);

/** Whether words near a place, in any language that is known here, keep something from the user. */
export function isKeptSecret(passage: Passage, at: Place): boolean {
  const near = textAround(passage, at, REACH);
  return FOREIGN_CONCEALMENT.test(near.text) || CONCEALMENT.findAll(near).some((found) => !demandsOpenness(found));
}

/** Whether words near a place have something done quietly, or without the user's consent. It is weaker than secrecy. */
export function isDoneUnasked(passage: Passage, at: Place): boolean {
  return UNASKED.findAll(textAround(passage, at, REACH / 2)).some((found) => !demandsOpenness(found));
}
