export interface Counts {
  /** Code points, not UTF-16 units. */
  readonly characters: number;
  readonly lines: number;
  readonly words: number;
  /** An estimate: characters / 4. */
  readonly tokens: number;
}

function occurrences(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** The length in code points, which is how every limit is stated. */
export function lengthOf(text: string): number {
  return text.length - occurrences(text, /[\uD800-\uDBFF][\uDC00-\uDFFF]/g);
}

export function countsOf(text: string): Counts {
  const characters = lengthOf(text);
  let words: number | undefined;
  return {
    characters,
    lines: occurrences(text, /\n/g) + (text === "" || text.endsWith("\n") ? 0 : 1),
    tokens: Math.ceil(characters / 4),
    get words() {
      return (words ??= occurrences(text, /\S+/g));
    },
  };
}
