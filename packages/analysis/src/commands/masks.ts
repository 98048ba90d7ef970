// Some characters are syntax to the shell's parser and plain text to the reader: the brackets of `<file>` in a
// document, and the backslashes of a Windows path. They are parsed as private-use characters, one for one.

const MASKED = "<>| \\()'&;";
const FIRST_MASK = 0xf8e0;
const MASKS = /[\uF8E0-\uF8E9]/g;

const mask = (text: string): string =>
  text.replace(/[<>| \\()'&;]/g, (character) => String.fromCharCode(FIRST_MASK + MASKED.indexOf(character)));

export const unmask = (text: string): string =>
  text.replace(MASKS, (character) => MASKED.charAt(character.charCodeAt(0) - FIRST_MASK));

/** `<file>`, `<path to it>`, `<json|text>`, `[json|text]` and `{json|text}`. */
const PLACEHOLDER =
  /(?<!<)<[\p{L}#@][\p{L}\d_ ,./:'@#=()+*-]{0,80}(?:\|[\w.-]{1,30}){0,12}(?<! |\s\d)>|<[\w.-]{1,30}(?: \| [\w.-]{1,30}){1,12}>|(?<!\$)[[{][\w.=-]{1,30}(?: ?\| ?[\w.=-]{1,30}){1,12}[\]}]/gu;
/** As in `.\scripts\run.ps1`, `C:\Tools` and `%APPDATA%\x`. */
const WINDOWS_PATH = /(?<![\w\\])(?:\.{1,2}|[A-Z]:|%\w{1,30}%)(?:\\[\w.$-]{1,80}){1,20}/g;

export function maskPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, mask).replace(WINDOWS_PATH, mask);
}

/** PowerShell's commands, pipes and quotes read as a shell's once its own escapes and comments are out of the way. */
export function maskPowerShell(text: string): string {
  return text
    .replace(/<#[^]*?(?:#>|$)/g, (comment) => comment.replace(/[^\n]/g, " "))
    .replace(/\\/g, mask)
    .replace(/`/g, "\\");
}
