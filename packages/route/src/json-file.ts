import { messageOf, SkillcheckError } from "@skillcheck/core";

const EXAMPLE = '[{"query": "When is high tide?", "skill": "tides"}]';
export const NEEDS_LIST = `a list, such as ${EXAMPLE}`;

/** The data in a file of prompts. Errors call the file `label`. */
export function jsonOf(content: string | Uint8Array, label: string): unknown {
  const source = typeof content === "string" ? content : decode(content, label);
  if (source.trim() === "") throw new SkillcheckError(`${label} is empty. It needs ${NEEDS_LIST}.`);
  if (source.includes("\0")) throw new SkillcheckError(`${label} holds NUL bytes, as UTF-16 does. Save it as UTF-8.`);
  try {
    return JSON.parse(source.trimEnd().replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new SkillcheckError(`${label} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
}

function decode(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SkillcheckError(`${label} is not UTF-8. Save it as UTF-8.`);
  }
}
