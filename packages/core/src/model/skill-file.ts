import { isMarkdownName } from "../discovery/conventions.js";
import { messageOf } from "../errors.js";
import type { FileTree } from "../files/file-tree.js";
import { joinPath, nameOf } from "../files/paths.js";
import { placeOf, type Passage, type Place, type Placed } from "../text/passage.js";
import { ViewHolder } from "./cached-view.js";
import { FileContent } from "./file-content.js";
import { LIMITS } from "../limits.js";
import { Markdown, type MarkdownParser } from "./markdown.js";

/** One of a skill's files. It is read when first asked for, and reads as empty if that fails. */
export class SkillFile extends ViewHolder {
  /** Relative to the skill's folder. */
  readonly path: string;
  /** The file as a whole, which reports show as line 1. */
  readonly at: Place;
  readonly #tree: FileTree;
  readonly #location: string;
  readonly #parser: MarkdownParser;
  #longestRead?: FileContent;
  #readError?: string;
  #markdown?: Markdown;
  #extension?: string;
  #isMarkdown?: boolean;
  #wasTakenAsText = false;

  constructor(tree: FileTree, folder: string, path: string, parser: MarkdownParser) {
    super();
    this.path = path;
    this.at = { file: path, start: 0, end: 0 };
    this.#tree = tree;
    this.#location = folder === "" ? path : joinPath(folder, path);
    this.#parser = parser;
  }

  get name(): string {
    return nameOf(this.path);
  }

  /** In lower case and without the dot; empty where there is none. */
  get extension(): string {
    return (this.#extension ??= /.\.([^.]+)$/.exec(this.name)?.[1]?.toLowerCase() ?? "");
  }

  get isMarkdown(): boolean {
    return (this.#isMarkdown ??= isMarkdownName(this.path));
  }

  /** In bytes. */
  get size(): number {
    if (this.#longestRead?.isTruncated === false) return this.#longestRead.bytes.length;
    return this.#attempt(() => this.#tree.size(this.#location), 0);
  }

  /** The first `maxBytes` of the file. Whatever has been read already is not read again. */
  read(maxBytes: number): FileContent {
    const known = this.#longestRead;
    if (known && known.bytes.length > maxBytes)
      return new FileContent(this.path, known.bytes.subarray(0, maxBytes), true);
    if (known && (!known.isTruncated || known.bytes.length === maxBytes)) return known;
    const bytes = this.#attempt(() => this.#tree.read(this.#location, maxBytes + 1), new Uint8Array());
    return (this.#longestRead = new FileContent(this.path, bytes.subarray(0, maxBytes), bytes.length > maxBytes));
  }

  /** The file, up to 2 MiB of it. */
  get content(): FileContent {
    return this.read(LIMITS.fileBytes);
  }

  get passage(): Passage {
    this.#wasTakenAsText = true;
    return this.content.passage;
  }

  get text(): string {
    return this.passage.text;
  }

  /** The whole file as Markdown. For SKILL.md, `skill.body` leaves out the frontmatter. */
  get markdown(): Markdown {
    return (this.#markdown ??= new Markdown(this.passage, this.#parser));
  }

  /** The whole lines that a place touches. */
  linesAround(placed: Placed): Passage {
    const { passage, lines } = this.longestRead;
    const { start, end } = placeOf(placed);
    return passage.slice(lines.startOf(lines.positionOf(start).line), lines.endOf(lines.positionOf(end).line));
  }

  /** @internal The longest part of the file read so far. Every place that a rule has reported lies within it. */
  get longestRead(): FileContent {
    return this.#longestRead ?? this.content;
  }

  /** @internal */
  get wasRead(): boolean {
    return this.#longestRead !== undefined;
  }

  /** Why `text` lacks some of what the file says, once a rule has asked for it. Asking this reads nothing. */
  get textGap(): "too-large" | "encoding" | undefined {
    if (!this.#wasTakenAsText) return undefined;
    const { isBinary, isTruncated } = this.content;
    // UTF-16 has a zero in its first letter, after a mark that reads as two characters.
    if (isBinary)
      return this.isMarkdown && this.content.passage.text.slice(0, 4).includes("\0") ? "encoding" : undefined;
    return isTruncated ? "too-large" : undefined;
  }

  /** Why reading failed, once it has been tried. Asking this reads nothing. */
  get readError(): string | undefined {
    return this.#readError;
  }

  /** @internal Where parsing was refused, once it has been tried. */
  get parsingRefusedAt(): Place | undefined {
    return this.#markdown?.parsingRefusedAt;
  }

  #attempt<T>(read: () => T, otherwise: T): T {
    try {
      return read();
    } catch (error) {
      this.#readError = messageOf(error);
      return otherwise;
    }
  }
}
