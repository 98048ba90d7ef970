import type { Skill } from "@skillcheck/core";

/** The names that the `arguments` field declares, in order. */
export function argumentNamesOf(skill: Skill): string[] {
  const value = skill.field("arguments")?.value;
  const values = value?.type === "list" ? value.items : value ? [value] : [];
  return values.flatMap((item) => (item.type === "string" ? item.passage.text.split(/\s+/) : []));
}
