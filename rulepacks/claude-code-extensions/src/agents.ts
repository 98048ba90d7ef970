import type { Skill } from "@skillcheck/core";

/** `agents` lies beside `skills` and `commands`, in a project and in a plugin alike. */
export function isDefinedNearby(skill: Skill, name: string): boolean {
  return ["..", "../.."].some((up) => skill.resolve(`${up}/agents/${name}.md`).status !== "missing");
}
