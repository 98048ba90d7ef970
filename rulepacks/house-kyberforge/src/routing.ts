import { isHandInvoked } from "@skillcheck/analysis";
import type { Skill } from "@skillcheck/core";
import { boundariesOf, type Boundary } from "./boundaries.js";

/** Claims requests that leave the skill's subject unnamed. */
export const INDIRECT_TRIGGER =
  /\beven (?:if|when|though) [^.]{0,60}?(?:not|n['’]t|never|only|just)\b|\b(?:even )?without (?:explicitly )?(?:saying|naming|mentioning)\b/i;

/** The boundaries that an agent reads. A hand-invoked skill should have none, however good. */
export function routingBoundariesOf(skill: Skill): readonly Boundary[] {
  return isHandInvoked(skill) ? [] : boundariesOf(skill);
}
