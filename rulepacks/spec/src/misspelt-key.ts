import {
  edit,
  isScalar,
  nearMiss,
  quote,
  type Field,
  type FieldDeclaration,
  type Fix,
  type Place,
  type Skill,
  type Value,
  type Wording,
} from "@skillcheck/core";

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

/** Whether a field could take this value. One that no pack declares takes any. */
export function suits(value: Value, declared: FieldDeclaration | undefined): boolean {
  if (!declared) return true;
  const { forms, values } = declared;
  if (!isScalar(value)) return forms.includes(value.type);
  if (value.type === "boolean") return forms.includes("boolean");
  if (values) return values.includes(value.passage.text);
  return value.type === "string" && (forms.includes("string") || forms.includes("comma-separated"));
}
