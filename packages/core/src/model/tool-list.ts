import type { Passage } from "../text/passage.js";
import { isScalar, type Field } from "./fields.js";

/** One entry of `allowed-tools` or `disallowed-tools`, such as `Read` or `Bash(git add *)`. */
export interface ToolEntry {
  readonly passage: Passage;
  readonly tool: string;
  /** What stands between the parentheses. */
  readonly specifier: string | undefined;
  readonly isBalanced: boolean;
}

/** Reads a string or a list. Spaces and commas separate the entries, except inside parentheses. */
export function toolEntriesOf(field: Field | undefined): ToolEntry[] {
  if (!field) return [];
  const values = field.value.type === "list" ? field.value.items : [field.value];
  return values.filter(isScalar).flatMap(({ passage }) => split(passage));
}

function split(list: Passage): ToolEntry[] {
  const entries: ToolEntry[] = [];
  let [start, depth] = [0, 0];
  for (let index = 0; index <= list.text.length; index++) {
    const character = list.text[index];
    if (character === "(") depth++;
    else if (character === ")") depth--;
    else if (character === undefined || (depth <= 0 && /[\s,]/.test(character))) {
      if (index > start) entries.push(entryOf(list.slice(start, index), depth === 0));
      [start, depth] = [index + 1, 0];
    }
  }
  return entries;
}

function entryOf(passage: Passage, isBalanced: boolean): ToolEntry {
  const [, tool = "", specifier] = /^([^(]*)(?:\((.*?)\)?)?$/s.exec(passage.text) ?? [];
  return { passage, tool, specifier, isBalanced };
}
