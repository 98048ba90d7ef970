import { edit, type Field, type Fix, type Place, type Placed } from "@skillcheck/core";

/** A field as Claude Code reads a boolean, which may be any of eight words. */
export function booleanOf(field: Field | undefined): boolean | undefined {
  const text = field?.passage?.text ?? "";
  if (/^(?:true|yes|on|1)$/i.test(text)) return true;
  return /^(?:false|no|off|0)$/i.test(text) ? false : undefined;
}

/** The value, or the whole field where nothing follows its key. */
export function valuePlaceOf(field: Field): Place {
  return field.value.source === "" ? field.at : field.value.at;
}

export function changeTo(placed: Placed, text: string): Fix {
  return { safety: "unsafe", title: `Change it to ${text}`, edits: [edit.replace(placed, text)] };
}
