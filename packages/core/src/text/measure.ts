export interface Counts {
  /** Code points, not UTF-16 units. */
  readonly characters: number;
  readonly lines: number;
  readonly words: number;
  /** An estimate: characters / 4. */
  readonly tokens: number;
}

class LazyCounts implements Counts {
  readonly characters: number;
  readonly lines: number;
  readonly tokens: number;
  readonly #text: string;
  #words?: number;

  constructor(text: string) {
    this.characters = lengthOf(text);
    this.lines = lineCountOf(text);
    this.tokens = Math.ceil(this.characters / 4);
    this.#text = text;
  }

  get words(): number {
    return (this.#words ??= occurrences(this.#text, /\S+/g));
  }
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

export function lineCountOf(text: string): number {
  let count = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", end + 1)) count++;
  return count;
}

export function countsOf(text: string): Counts {
  return new LazyCounts(text);
}
