import { isHandInvoked } from "@skillcheck/analysis";
import type { Skill } from "@skillcheck/core";
import { boundariesOf, type Boundary } from "./boundaries.js";

/** Wording that claims requests which do not name the skill's subject, such as "even if they don't say tides". */
export const INDIRECT_TRIGGER =
  /\beven (?:if|when|though) [^.]{0,60}?(?:not|n['’]t|never|only|just)\b|\b(?:even )?without (?:explicitly )?(?:saying|naming|mentioning)\b/i;

/** The boundaries that an agent reads when it picks a skill. None for a skill that only the user can start. */
export function routingBoundariesOf(skill: Skill): readonly Boundary[] {
  return isHandInvoked(skill) ? [] : boundariesOf(skill);
}
