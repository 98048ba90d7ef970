import { LineIndex } from "../text/line-index.js";
import { Passage } from "../text/passage.js";

const decoder = new TextDecoder();

/** The bytes that were read of a file, and their text. */
export class FileContent {
  readonly bytes: Uint8Array;
  /** Whether the file goes on after these bytes. */
  readonly isTruncated: boolean;
  readonly #path: string;
  #passage?: Passage;
  #lines?: LineIndex;
  #isBinary?: boolean;

  constructor(path: string, bytes: Uint8Array, isTruncated: boolean) {
    this.#path = path;
    this.bytes = bytes;
    this.isTruncated = isTruncated;
  }

  /** Read as UTF-8, without a BOM and with `\n` line ends. A byte that is not UTF-8 becomes U+FFFD. */
  get passage(): Passage {
    if (this.#passage) return this.#passage;
    const stored = decoder.decode(this.bytes);
    const text = stored.includes("\r") ? stored.replace(/\r\n?/g, "\n") : stored;
    return (this.#passage = new Passage(text, { file: this.#path, start: 0, end: text.length }));
  }

  get lines(): LineIndex {
    return (this.#lines ??= new LineIndex(this.passage.text));
  }

  get hasBom(): boolean {
    return this.bytes[0] === 0xef && this.bytes[1] === 0xbb && this.bytes[2] === 0xbf;
  }

  /** As git decides it: a NUL byte near the start. UTF-16 text counts as binary. */
  get isBinary(): boolean {
    return (this.#isBinary ??= this.bytes.subarray(0, 8000).includes(0));
  }

  get isUtf8(): boolean {
    if (!this.passage.text.includes("\uFFFD")) return true;
    try {
      new TextDecoder("utf-8", { fatal: true }).decode(this.bytes, { stream: this.isTruncated });
      return true;
    } catch {
      return false;
    }
  }
}
