import { edit, type Fix, type Passage, type Skill } from "@skillcheck/core";

export const MAX_NAME_LENGTH = 64;
export const RESERVED_WORD = /anthropic|claude/i;

/** Whether a fix can write this as the name, unquoted, and no rule will object to it. */
export function isUsableName(name: string): boolean {
  const isWellFormed = /^[a-z\d]+(?:-[a-z\d]+)*$/.test(name) && name.length <= MAX_NAME_LENGTH;
  const readsAsString = Number.isNaN(Number(name)) && !/^(?:true|false|null|[\d-]+|\d+e-\d+)$/.test(name);
  return isWellFormed && readsAsString && !RESERVED_WORD.test(name);
}

/** Sets the name to the folder's name. Any other name would cause a mismatch with the folder. */
export function renameAfterFolder({ folderName }: Skill, name: Passage): Fix | undefined {
  if (folderName === undefined || !isUsableName(folderName) || folderName === name.text) return undefined;
  return renameTo(folderName, name);
}

export function renameTo(newName: string, name: Passage): Fix {
  return { safety: "unsafe", title: `Rename the skill to ${newName}`, edits: [edit.replace(name, newName)] };
}

/** The same words as a usable name: "pdf-helper" for "PDF-Helper". Undefined where letters would be lost. */
export function wellFormed(name: string): string | undefined {
  const words = name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const joined = words?.join("-");
  return joined !== undefined && isUsableName(joined) ? joined : undefined;
}
