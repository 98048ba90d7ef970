/** From "not for", "do not use" and the like to the end of the sentence. */
const EXCLUSION =
  /\b(?:(?:do not|don['’]t|never|should not|not to) (?:be )?(?:use|trigger|invoke|activate)|not (?:intended |meant |suitable )?for\b|skip (?:this skill )?(?:when|if|for)\b)(?:[^.;)\n]|\.(?=\S))*/gi;

/** A description without the clauses that say what the skill is not for, whose words would draw the wrong requests. */
export function withoutExclusions(description: string): string {
  return description.replace(EXCLUSION, ";");
}
