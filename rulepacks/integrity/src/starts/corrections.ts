// What to tell the author of a command whose script is not where it says.
import { edit, joinPath, relativePath, type Fix, type Skill } from "@skillcheck/core";
import { isInRequiredSibling, siblingAround } from "../repository/siblings.js";
import type { Start } from "./documented-starts.js";
import type { MissingScript } from "./missing-scripts.js";

/** The path from the skill's folder to a script of a prerequisite. `found` is the script, or the skill that has it. */
export function pathToPrerequisite(skill: Skill, { path }: Start, found: string): string | undefined {
  if (!isInRequiredSibling(skill, found)) return undefined;
  return relativePath(skill.source.folder, found === siblingAround(skill, found) ? joinPath(found, path) : found);
}

/** Corrects every command in the marked one's file. */
export function correction(faults: readonly MissingScript[], marked: Start): Fix | undefined {
  const edits = faults.flatMap(({ start: { word, document }, absence }) => {
    const place = word.written.find(word.text);
    return place && "meant" in absence && document === marked.document ? [edit.replace(place, absence.meant)] : [];
  });
  return edits.length > 0 ? { safety: "unsafe", title: "Correct the path", edits } : undefined;
}
