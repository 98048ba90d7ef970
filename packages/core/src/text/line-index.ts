/** Both start at 1. Columns count UTF-16 units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export class LineIndex {
  readonly #starts = [0];
  readonly #length: number;

  constructor(text: string) {
    this.#length = text.length;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", end + 1)) this.#starts.push(end + 1);
  }

  positionOf(offset: number): Position {
    let [low, high] = [1, this.#starts.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, column: offset - this.startOf(low) + 1 };
  }

  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.#length;
  }

  /** Where the line's text ends, before its line break. */
  endOf(line: number): number {
    return (this.#starts[line] ?? this.#length + 1) - 1;
  }
}
