export interface Span {
  readonly kind: "comment" | "string";
  readonly from: number;
  readonly to: number;
}

/** Moves forward through a text, noting its comments and strings in order. Patterns need the `g` flag. */
export class Cursor {
  readonly text: string;
  readonly spans: Span[] = [];
  /** Where the last token starts. */
  start = 0;
  /** Where reading goes on. */
  index = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Moves past the next token and returns it. At the end of the text it is empty. */
  next(tokens: RegExp): string {
    tokens.lastIndex = this.index;
    const found = tokens.exec(this.text);
    this.start = found?.index ?? this.text.length;
    this.index = this.start + (found?.[0].length ?? 0);
    return found?.[0] ?? "";
  }

  /** Notes a comment from the last token to the end of its line. */
  lineComment(): void {
    this.index = this.endOfLine();
    this.spans.push({ kind: "comment", from: this.start, to: this.index });
  }

  /** Notes a comment from the last token through `closer`. */
  blockComment(closer: string): void {
    const end = this.text.indexOf(closer, this.index);
    this.index = end === -1 ? this.text.length : end + closer.length;
    this.spans.push({ kind: "comment", from: this.start, to: this.index });
  }

  /** Notes a string's content up to the first of `stops` that does not begin with `escape`, and returns that stop. */
  string(stops: RegExp, escape = "\\"): string {
    const from = this.index;
    let stop = this.next(stops);
    while (stop.startsWith(escape)) stop = this.next(stops);
    this.spans.push({ kind: "string", from, to: this.start });
    return stop;
  }

  endOfLine(): number {
    const end = this.text.indexOf("\n", this.index);
    return end === -1 ? this.text.length : end;
  }

  /** Up to `length` characters that lead up to the last token. */
  before(length: number): string {
    return this.text.slice(Math.max(0, this.start - length), this.start);
  }
}

/** Follows code that is nested in strings, as in `"$(date)"`, to the bracket at which each string resumes. */
export class Interpolations {
  readonly #openBrackets: number[] = [];

  get isInside(): boolean {
    return this.#openBrackets.length > 0;
  }

  enter(): void {
    this.#openBrackets.push(0);
  }

  open(): void {
    const count = this.#openBrackets.pop();
    if (count !== undefined) this.#openBrackets.push(count + 1);
  }

  /** Whether this closing bracket returns to the string. */
  close(): boolean {
    const count = this.#openBrackets.pop();
    if (count) this.#openBrackets.push(count - 1);
    return count === 0;
  }
}
