import { termOf, wordsOf } from "./terms.js";

const SAMPLE_LENGTH = 20_000;

/**
 * How many of the bodies hold a term. Descriptions are too short to show which words are common: "carry" may be in as
 * few of them as "Kafka".
 */
export function frequenciesIn(bodies: readonly string[]): (key: string) => number {
  const keys = new Map<string, string>();
  const keyOf = (word: string): string => {
    if (!keys.has(word)) keys.set(word, termOf(word)?.key ?? "");
    return keys.get(word) ?? "";
  };
  const counts = new Map<string, number>();
  for (const body of bodies) {
    const words = wordsOf(body.slice(0, SAMPLE_LENGTH));
    for (const key of new Set(Array.from(words, keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return (key) => counts.get(key) ?? 0;
}

/** BM25's weight for a term that `count` of `total` texts hold. */
export function rarityOf(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}
