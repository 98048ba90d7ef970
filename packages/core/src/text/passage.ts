/** A range in one of a skill's files. Offsets count UTF-16 units of the text, without a BOM and with `\n` line ends. */
export interface Place {
  /** Relative to the skill's folder. */
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

/** A place, or anything that has one: a field, a passage, a file. */
export type Placed = Place | { readonly at: Place };

export function placeOf(placed: Placed): Place {
  return "at" in placed ? placed.at : placed;
}

export function contains(outer: Placed, inner: Placed): boolean {
  const [a, b] = [placeOf(outer), placeOf(inner)];
  return a.file === b.file && a.start <= b.start && b.end <= a.end;
}

/** From the start of one place to the end of another. */
export function spanning(first: Placed, last: Placed): Place {
  return { ...placeOf(first), end: placeOf(last).end };
}

type Locate = (from: number, to: number) => Place;

/** Keeps `before` and `after` cheap on a line of a megabyte. */
const CONTEXT_LENGTH = 240;
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|etc|cf|Jan|Feb|Aug|Sept?|Oct|Nov|Dec))[.!?]["'”’)*_]{0,3}(?=\s|$)|[。！？]/g;

/** Text that knows where it came from, so that whatever is found in it can be reported at its exact place. */
export class Passage {
  readonly text: string;
  readonly at: Place;
  readonly #locate: Locate | undefined;

  /** `locate` is needed only where the text does not line up with its source, as in a folded YAML value. */
  constructor(text: string, at: Place, locate?: Locate) {
    this.text = text;
    this.at = at;
    this.#locate = locate;
  }

  slice(from: number, to: number = this.text.length): Passage {
    const part = this.cut(from, to);
    return new Passage(part[0], part[1], part[2]);
  }

  /** The part of this passage that lies at a place. For passages that line up with their source. */
  within(placed: Placed): Passage {
    const { start, end } = placeOf(placed);
    return this.slice(start - this.at.start, end - this.at.start);
  }

  trim(): Passage {
    const from = this.text.length - this.text.trimStart().length;
    return this.slice(from, Math.max(from, this.text.trimEnd().length));
  }

  find(pattern: RegExp | string): Match | undefined {
    const found = search(this.text, searchFor(pattern), 0);
    return found ? new Match(this, found, pattern) : undefined;
  }

  findAll(pattern: RegExp | string): Match[] {
    const matches: Match[] = [];
    const { text } = this;
    const sought = searchFor(pattern);
    for (let found = search(text, sought, 0); found; found = search(text, sought, endOf(found, text))) {
      matches.push(new Match(this, found, pattern));
    }
    return matches;
  }

  lines(): Passage[] {
    let from = 0;
    return this.text.split("\n").map((line) => {
      const passage = this.slice(from, from + line.length);
      from += line.length + 1;
      return passage;
    });
  }

  sentences(): Passage[] {
    const ends = [...this.text.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
    return [0, ...ends].map((from, index) => this.slice(from, ends[index]).trim()).filter(({ text }) => text !== "");
  }

  /** @internal The constructor's arguments for a part of this passage. */
  cut(from: number, to: number): [string, Place, Locate?] {
    const start = Math.max(0, Math.min(from, this.text.length));
    const end = Math.max(start, Math.min(to, this.text.length));
    const text = this.text.slice(start, end);
    const locate = this.#locate;
    if (locate) return [text, locate(start, end), (a, b) => locate(start + a, start + b)];
    return [text, { file: this.at.file, start: this.at.start + start, end: this.at.start + end }];
  }
}

export class Match extends Passage {
  /** The text of the pattern's named groups. */
  readonly groups: Readonly<Record<string, string | undefined>>;
  readonly #whole: Passage;
  readonly #index: number;
  readonly #pattern: RegExp | string;

  constructor(whole: Passage, found: Found, pattern: RegExp | string) {
    const part = whole.cut(found.index, found.index + found[0].length);
    super(part[0], part[1], part[2]);
    this.groups = found.groups ?? NO_GROUPS;
    this.#whole = whole;
    this.#index = found.index;
    this.#pattern = pattern;
  }

  /** Up to 240 characters of the searched passage that lead up to the match. */
  get before(): string {
    return this.#whole.text.slice(Math.max(0, this.#index - CONTEXT_LENGTH), this.#index);
  }

  /** Up to 240 characters of the searched passage that follow the match. */
  get after(): string {
    const end = this.#index + this.text.length;
    return this.#whole.text.slice(end, end + CONTEXT_LENGTH);
  }

  /** A named group with its own place. */
  group(name: string): Passage | undefined {
    if (typeof this.#pattern === "string") return undefined;
    const { source, flags } = globalCopyOf(this.#pattern);
    const again = new RegExp(source, `${flags.replace("d", "")}d`);
    again.lastIndex = this.#index;
    const range = again.exec(this.#whole.text)?.indices?.groups?.[name];
    return range && this.#whole.slice(...range);
  }
}

type Found = Pick<RegExpExecArray, 0 | "index" | "groups">;

const NO_GROUPS = {};
const globalCopies = new WeakMap<RegExp, RegExp>();

function globalCopyOf(pattern: RegExp): RegExp {
  let copy = globalCopies.get(pattern);
  if (!copy) globalCopies.set(pattern, (copy = new RegExp(pattern, `${pattern.flags.replace(/[gy]/g, "")}g`)));
  return copy;
}

const searchFor = (pattern: RegExp | string): RegExp | string =>
  typeof pattern === "string" ? pattern : globalCopyOf(pattern);

function search(text: string, pattern: RegExp | string, from: number): Found | null {
  if (typeof pattern === "string") {
    const index = text.indexOf(pattern, from);
    return index >= from ? { 0: pattern, index } : null;
  }
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Where the next search starts. After an empty match, that is one character on. */
function endOf({ 0: match, index }: Found, text: string): number {
  return index + (match.length || ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
