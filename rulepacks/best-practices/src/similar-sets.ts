/**
 * Limits the comparisons where there are thousands of near-copies. Candidates come by rarest word, so the likeliest
 * are kept.
 */
const MAX_CANDIDATES = 100;

/** Whether two sets have at least this share of all their words in common. */
function areAlike(a: ReadonlySet<string>, b: ReadonlySet<string>, threshold: number): boolean {
  let shared = a.size;
  for (const word of a) {
    if (!b.has(word)) shared--;
    const atMost = Math.min(shared, b.size);
    if (atMost / (a.size + b.size - atMost) < threshold) return false;
  }
  return shared > 0;
}

/**
 * Indexes sets of words, and gives a search for those that are at least `threshold` alike. Two such sets must share one
 * of their few rarest words, so only those are indexed and no search compares all pairs.
 */
export function similarityIndex<Item>(
  items: readonly Item[],
  wordsOf: (item: Item) => readonly string[],
  threshold: number,
): (item: Item) => Item[] {
  const sets = new Map(items.map((item) => [item, new Set(wordsOf(item))]));
  const frequency = new Map<string, number>();
  for (const words of sets.values()) for (const word of words) frequency.set(word, (frequency.get(word) ?? 0) + 1);

  const rarestOf = new Map<Item, string[]>();
  const holders = new Map<string, Item[]>();
  for (const [item, words] of sets) {
    const byRarity = [...words].sort((a, b) => (frequency.get(a) ?? 0) - (frequency.get(b) ?? 0) || (a < b ? -1 : 1));
    const rarest = byRarity.slice(0, words.size - Math.floor(threshold * words.size) + 1);
    rarestOf.set(item, rarest);
    for (const word of rarest) if (!holders.get(word)?.push(item)) holders.set(word, [item]);
  }

  return (item) => {
    const near = (rarestOf.get(item) ?? []).flatMap((word) => holders.get(word)?.slice(0, MAX_CANDIDATES) ?? []);
    const own = sets.get(item) ?? new Set();
    return [...new Set(near)]
      .slice(0, MAX_CANDIDATES)
      .filter((other) => other !== item && areAlike(own, sets.get(other) ?? new Set(), threshold));
  };
}
