import type { Passage, Skill } from "@skillcheck/core";

/** The whole body as a question's passage, unless it is blank. */
export function bodyOf(skill: Skill): Passage[] {
  const body = skill.body.passage.trim();
  return body.text === "" ? [] : [body];
}
