import { edit, nearMiss, quote, type Field, type Fix, type Place, type Skill, type Wording } from "@skillcheck/core";

interface MisspeltKey {
  readonly typed: string;
  readonly meant: string;
  readonly at: Place;
  readonly fix: Fix;
}

/** For a field that is missing, a key in the frontmatter that looks like a typo of it. */
export function misspeltKey(skill: Skill, meant: string): MisspeltKey | undefined {
  const field = skill.field(meant) ? undefined : skill.fields.find(({ key }) => nearMiss(key, [meant]));
  return field && { typed: field.key, meant, at: field.keyAt, fix: renameKey(field, meant) };
}

export function misspeltKeyWording({ typed, meant }: MisspeltKey): Wording {
  return { message: `There is no ${meant}, only ${quote(typed)}.`, help: `Spell the key ${meant}.` };
}

export function renameKey({ keyAt }: Field, key: string): Fix {
  return { safety: "unsafe", title: `Rename it to ${key}`, edits: [edit.replace(keyAt, key)] };
}
