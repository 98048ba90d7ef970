const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
/** The upper half of code page 437, which `TextDecoder` lacks. */
const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** macOS and Info-ZIP write UTF-8 without setting the flag for it, so the flag cannot decide. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CODE_PAGE_437[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

const BEYOND_ASCII = /[^ -~]/;
/** A legacy code page has other characters in their place, or marks that stand for those which it lacks. */
const RESPELT = /[^ -~]|[?_]|#U/;
const extensionOf = (name: string): string => /\.\w+$/.exec(name)?.[0] ?? "";

/** Whether a legacy name and a Unicode name are two spellings of one path, and not two paths. */
export function isSamePath(legacy: string, unicode: string): boolean {
  const [old, steps] = [legacy.split("/"), unicode.split("/")];
  const isRespelt = (step: string, other = ""): boolean =>
    BEYOND_ASCII.test(step) &&
    RESPELT.test(other) &&
    !other.includes("..\\") &&
    extensionOf(step) === extensionOf(other);
  return old.length === steps.length && steps.every((step, at) => step === old[at] || isRespelt(step, old[at]));
}
