const STAND_IN =
  /example|sample|placeholder|your|dummy|fake|redacted|change.?(?:me|this|it|in)|replace|insert|(?:^|[\W_])(?:here|todo|tbd|my|mock|demo|foo|bar|none|null)(?:[\W_]|$)|x{4}|\*{3}|\.{3}|…|•/i;

/** The longest run of characters that repeat or count up, as in `aaaa` or `12345`, or with a stride of 2 in `A1B2C3`. */
function longestRun(value: string, stride = 1): number {
  let [longest, run] = [1, 1];
  for (let at = stride; at < value.length; at++) {
    const step = value.charCodeAt(at) - value.charCodeAt(at - stride);
    run = step === 0 || step === 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Whether a value shows by itself that it stands in for a secret. What is written around it counts for nothing. */
export function isPlaceholder(value: string): boolean {
  return (
    STAND_IN.test(value) ||
    longestRun(value) >= (value.length > 100 ? 24 : 7) ||
    longestRun(value, 2) >= 14 ||
    /abc123|123abc|abcd1234|deadbeef/i.test(value)
  );
}

/** Shannon entropy, in bits for each character. */
export function entropyOf(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts.values()].reduce((sum, count) => sum - (count / value.length) * Math.log2(count / value.length), 0);
}

/** Whether a value looks drawn at random: long, varied, and not made of words. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || entropyOf(value) < 3) return false;
  if (/^[\da-f-]{20,}$/i.test(value)) return true;
  const inWords = (value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}(?![a-z])/g) ?? []).filter(
    (word) => /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word),
  );
  return inWords.join("").length < value.length * 0.6 && entropyOf(value) >= 3.4;
}
