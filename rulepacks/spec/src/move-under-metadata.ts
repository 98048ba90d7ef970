import { edit, fieldOf, isScalar, type Field, type Fix, type Skill } from "@skillcheck/core";

/** Moves a one-line field, with its comment, under `metadata`. A list is not valid there, so it gets no fix. */
export function moveUnderMetadata(skill: Skill, field: Field): Fix | undefined {
  const { key, value } = field;
  const line = skill.main.linesAround(field);
  if (
    field.isBroken ||
    !isScalar(value) ||
    value.type === "null" ||
    line.text.includes("\n") ||
    !line.text.startsWith(key)
  )
    return undefined;
  const moved = value.type === "string" ? line.text : line.text.replace(value.source, `"${value.source}"`);
  const common = { safety: "unsafe", title: `Move ${key} under metadata` } as const;

  const metadata = skill.field("metadata")?.value;
  if (!metadata) return { ...common, edits: [edit.replace(line, `metadata:\n  ${moved}`)] };
  const last = metadata.type === "mapping" && !metadata.source.startsWith("{") ? metadata.fields.at(-1) : undefined;
  if (!last || fieldOf(metadata, key)) return undefined;
  const lastLines = skill.main.linesAround(last);
  const indent = /^ */.exec(lastLines.text)?.[0] ?? "";
  return {
    ...common,
    edits: [edit.remove({ ...line.at, end: line.at.end + 1 }), edit.insertAfter(lastLines, `\n${indent}${moved}`)],
  };
}
