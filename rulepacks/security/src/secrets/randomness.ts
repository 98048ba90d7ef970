/** Shannon entropy, in bits for each character. */
export function entropyOf(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum - (count / value.length) * Math.log2(count / value.length), 0);
}

const isPronounceable = (word: string): boolean => /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
const partsOf = (value: string): string[] => value.match(/[A-Za-z\d]+/g) ?? [];

/** A word or an abbreviation, perhaps numbered, or a short number: `harbour1`, `sk`, `v2`, `2024`. */
function isPlainPart(part: string): boolean {
  const letters = /^([A-Z]?[a-z]{1,15}|[A-Z]{1,15}|)\d{0,6}$/.exec(part)?.[1];
  return letters !== undefined && (letters.length <= 4 || isPronounceable(letters));
}

/** Whether a value is a name or a phrase with its words joined up, as `sk-live-harbour1-key` is. */
export function readsAsWords(value: string): boolean {
  const parts = partsOf(value);
  return parts.length > 1 && parts.every(isPlainPart) && parts.some((part) => /^[a-z]{3}/i.test(part));
}

function isJumbled(text: string): boolean {
  if (text.length < 16 || entropyOf(text) < 3) return false;
  if (/^(?:0x)?[\da-f-]{20,}$/i.test(text)) return true;
  const words = (text.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}(?![a-z])/g) ?? []).filter(isPronounceable);
  return words.join("").length < text.replace(/[_.-]/g, "").length * 0.6 && entropyOf(text) >= 3.4;
}

/** Whether a value, or what follows its prefix, looks drawn at random: long, varied, and not made of words. */
export function looksRandom(value: string): boolean {
  return !readsAsWords(value) && (isJumbled(value) || partsOf(value).some(isJumbled));
}
