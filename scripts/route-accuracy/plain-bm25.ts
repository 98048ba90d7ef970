const K1 = 1.2;
const B = 0.75;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The textbook ranking, with no stems and no stop words. It gives the names of the skills that match, best first. */
export function plainBm25(
  skills: readonly { readonly name: string; readonly text: string }[],
  { countsRepeats }: { readonly countsRepeats: boolean },
): (query: string) => string[] {
  const documents = skills.map(({ name, text }) => {
    const words = wordsOf(`${name} ${text}`);
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return { name, length: words.length, counts };
  });
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;

  return (query) => {
    const scores = new Map<(typeof documents)[number], number>();
    for (const word of countsRepeats ? wordsOf(query) : new Set(wordsOf(query))) {
      const holders = documents.filter(({ counts }) => counts.has(word));
      const rarity = Math.log(1 + (documents.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const holder of holders) {
        const count = holder.counts.get(word) ?? 0;
        const weight = (count * (K1 + 1)) / (count + K1 * (1 - B + (B * holder.length) / meanLength));
        scores.set(holder, (scores.get(holder) ?? 0) + rarity * weight);
      }
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([{ name }]) => name);
  };
}
