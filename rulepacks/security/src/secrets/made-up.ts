const LETTERS_AND_DIGITS = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789";

/** Random-looking text for examples, the same on every run, so that no source file holds anything like a secret. */
export function madeUp(length: number, alphabet = LETTERS_AND_DIGITS): string {
  let state = length;
  return Array.from({ length }, () => alphabet[(state = (state * 48_271) % 2_147_483_647) % alphabet.length]).join("");
}
