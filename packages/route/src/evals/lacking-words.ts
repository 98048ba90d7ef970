import type { Entry } from "../listing.js";
import { frequenciesIn, rarityOf } from "../rarity.js";
import { distinctTermsOf, termsOf } from "../terms.js";

const MOST = 8;
/** Words that also occur in the skill's body weigh more: they are about the skill, and not a detail of one prompt. */
const IN_BODY_WEIGHT = 3;

/** Finds the words of a skill's missed prompts that its name and description lack, the most telling first. */
export function lackingWordsAmong(entries: readonly Entry[]): (entry: Entry, missed: readonly string[]) => string[] {
  const inBodies = frequenciesIn(entries.map(({ body }) => body));
  return ({ name, text, body }, missed) => {
    if (missed.length === 0) return [];
    const listed = new Set(termsOf(`${name};${text}`).map(({ key }) => key));
    const inOwnBody = frequenciesIn([body]);
    const lacking = new Map<string, { word: string; weight: number }>();
    for (const { key, word, isPhrase } of missed.flatMap(distinctTermsOf)) {
      if (isPhrase || listed.has(key) || /^\p{N}|^[a-z]{1,2}$/u.test(word)) continue;
      const rarity = rarityOf(Math.max(1, inBodies(key)), entries.length);
      const known = lacking.get(key) ?? { word, weight: 0 };
      lacking.set(key, { ...known, weight: known.weight + rarity * (inOwnBody(key) ? IN_BODY_WEIGHT : 1) });
    }
    const ranked = [...lacking.values()].sort((a, b) => b.weight - a.weight);
    return ranked.slice(0, MOST).map(({ word }) => word);
  };
}
