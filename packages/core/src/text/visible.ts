/** Controls, and characters that hide or reorder text. Joiners stay, since emoji and many scripts need them. */
const UNSAFE =
  /[\0-\x08\x0B-\x1F\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2060-\u2069\uFEFF\uFFF9-\uFFFB\u{E0000}-\u{E007F}\p{Surrogate}]/gu;

/**
 * The unsafe characters that `JSON.stringify` does not escape. It has no `u` flag, which makes searching a large report
 * several times faster.
 */
const UNSAFE_IN_JSON =
  /[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2060-\u2069\uFEFF\uFFF9-\uFFFB]|\uDB40[\uDC00-\uDC7F]/g;

const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Makes a skill's text safe to print: control and invisible characters are written as escapes, such as `\u{1b}`. */
export function visible(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** Like `visible`, but also escapes line breaks. For a name, a path or a message. */
export function visibleLine(text: string): string {
  return visible(text).replace(/[\n\t]/g, escaped);
}

/** JSON that is safe to print, and that parses to the same data. */
export function visibleJson(data: unknown): string {
  const unit = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(data, undefined, 2).replace(UNSAFE_IN_JSON, (unsafe) => unsafe.split("").map(unit).join(""))}\n`;
}
