// oxlint-disable unicorn/no-new-array -- `Array.from({ length })` is many times as slow.

/** A requirement, with each choice as a search numbers it. */
export type Condition = number | { readonly needsAll: boolean; readonly parts: readonly Condition[] };

/** Where a search met each of its choices in one text. An offset is that of a word's last character. */
export class Sightings {
  /** The offsets of choice 0 in ascending order, then those of choice 1, and so on. */
  readonly #offsets: readonly number[];
  /** By a choice's number: where its offsets start. They end where those of the next choice start. */
  readonly #starts: readonly number[];

  /** The first `length` numbers of `hits` are pairs of a choice and an offset, in the order of the text. */
  constructor(hits: readonly number[], length: number, choices: number) {
    // A counting sort, since a list of its own for each choice would take longer than the search.
    const starts = new Array<number>(choices + 1).fill(0);
    for (let hit = 0; hit < length; hit += 2) (starts[hits[hit] as number] as number)++;
    for (let choice = 1; choice <= choices; choice++) (starts[choice] as number) += starts[choice - 1] as number;
    const offsets = new Array<number>(length >> 1);
    for (let hit = length - 2; hit >= 0; hit -= 2)
      offsets[--(starts[hits[hit] as number] as number)] = hits[hit + 1] as number;
    this.#offsets = offsets;
    this.#starts = starts;
  }

  isMet(condition: Condition): boolean {
    if (typeof condition === "number") return this.#starts[condition + 1] !== this.#starts[condition];
    const { needsAll, parts } = condition;
    for (const part of parts) if (this.isMet(part) !== needsAll) return !needsAll;
    return needsAll;
  }

  /** How many offsets `addOffsets` would give. It is 0 where the text does not meet the condition. */
  countOf(condition: Condition): number {
    if (typeof condition === "number") return (this.#starts[condition + 1] ?? 0) - (this.#starts[condition] ?? 0);
    let count = 0;
    if (!condition.needsAll) {
      for (const part of condition.parts) count += this.countOf(part);
      return count;
    }
    for (const part of condition.parts) {
      const next = this.countOf(part);
      if (next === 0) return 0;
      if (count === 0 || next < count) count = next;
    }
    return count;
  }

  /** Adds offsets, in no order, of which any part of the text that meets the condition holds one. */
  addOffsets(condition: Condition, offsets: number[]): void {
    if (typeof condition === "number") {
      const end = this.#starts[condition + 1] ?? 0;
      for (let index = this.#starts[condition] ?? 0; index < end; index++) offsets.push(this.#offsets[index] ?? 0);
    } else if (!condition.needsAll) {
      for (const part of condition.parts) this.addOffsets(part, offsets);
    } else {
      // A match meets each part, so the offsets of the rarest are enough.
      const least = this.countOf(condition);
      const rarest = condition.parts.find((part) => this.countOf(part) === least);
      if (least > 0 && rarest !== undefined) this.addOffsets(rarest, offsets);
    }
  }

  isMetBetween(condition: Condition, from: number, to: number): boolean {
    if (typeof condition === "number") return this.#firstFrom(condition, from) < to;
    const { needsAll, parts } = condition;
    for (const part of parts) if (this.isMetBetween(part, from, to) !== needsAll) return !needsAll;
    return needsAll;
  }

  #firstFrom(choice: number, from: number): number {
    const end = this.#starts[choice + 1] ?? 0;
    let low = this.#starts[choice] ?? 0;
    for (let high = end; low < high;) {
      const middle = (low + high) >> 1;
      if ((this.#offsets[middle] ?? 0) < from) low = middle + 1;
      else high = middle;
    }
    return low < end ? (this.#offsets[low] ?? 0) : Infinity;
  }
}
