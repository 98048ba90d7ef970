import { termOf } from "./terms.js";

const SAMPLE_LENGTH = 20_000;
const WORD = /[\p{L}\p{N}]{1,64}/gu;

/**
 * Descriptions are too short to show which words are common: "carry" may be in as few of them as "Kafka".
 * The bodies show it. This gives the factor, at most 1, for a term that `listedIn` of the skills match; it moves
 * the term's weight to the geometric mean of its rarity in the listing and its rarity in the bodies.
 */
export function discountOf(bodies: readonly string[]): (key: string, listedIn: number) => number {
  const counts = bodiesByKey(bodies);
  const rarity = (count: number): number => Math.log(1 + (bodies.length - count + 0.5) / (count + 0.5));
  return (key, listedIn) => Math.sqrt(rarity(Math.max(listedIn, counts.get(key) ?? 0)) / rarity(listedIn));
}

function bodiesByKey(bodies: readonly string[]): Map<string, number> {
  const keys = new Map<string, string>();
  const keyOf = (word: string): string => {
    if (!keys.has(word)) keys.set(word, termOf(word)?.key ?? "");
    return keys.get(word) ?? "";
  };
  const counts = new Map<string, number>();
  for (const body of bodies) {
    const words = new Set(body.slice(0, SAMPLE_LENGTH).match(WORD));
    for (const key of new Set(Array.from(words, keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
