import type { Prose, Skill, SkillFile } from "@skillcheck/core";
import type { PatternTable } from "../patterns/index.js";

/** The pieces of a file's prose in which one of some tables may match. A file with none is not parsed. */
export function proseFor(tables: readonly PatternTable[], skill: Skill, file: SkillFile): Prose[] {
  const offsets = tables.flatMap((table) => table.offsetsIn(file.passage)).sort((a, b) => a - b);
  if (offsets.length === 0) return [];
  let index = 0;
  return skill.markdownOf(file).prose.filter(({ source: { at } }) => {
    while ((offsets[index] ?? Infinity) < at.start) index++;
    return (offsets[index] ?? Infinity) < at.end;
  });
}
