import type { Passage } from "@skillcheck/core";
import { parse, type Located, type StmtNode } from "py-ast";
import type { Range } from "../builder.js";
import { Refusal, tooDeep } from "../refusal.js";

/** Lets a snippet that is indented as a whole stand as a block. */
const BLOCK_OPENER = "if 1:\n";

/** A parsed text, and the way from the parser's lines and UTF-8 columns to offsets in it. */
export class PythonSource {
  readonly statements: readonly StmtNode[];
  readonly #lines: readonly string[];
  readonly #lineStarts: readonly number[];
  /** For each line that was asked about and is not ASCII, the offset at each byte. */
  readonly #columns = new Map<number, readonly number[] | undefined>();

  constructor(source: Passage) {
    // Python ends a line at a lone carriage return too, and skips a form feed at the margin. The parser does neither.
    const code = source.text.replace(/\r|^\f/gm, "\n");
    const opener = /^([ \t]*)[^\s#]/m.exec(code)?.[1] ? BLOCK_OPENER : "";
    const text = opener + code;
    let next = -opener.length;
    this.#lines = text.split("\n");
    this.#lineStarts = this.#lines.map(({ length }) => (next += length + 1) - length - 1);
    const statements = this.#parse(text);
    const [first, ...rest] = statements;
    this.statements = opener && first?.nodeType === "If" ? [...first.body, ...first.orelse, ...rest] : statements;
  }

  rangeOf({ lineno, col_offset, end_lineno = lineno, end_col_offset = col_offset }: Omit<Located, "nodeType">): Range {
    return { from: this.#offsetOf(lineno, col_offset), to: this.#offsetOf(end_lineno, end_col_offset) };
  }

  spanOf(nodes: readonly Located[]): Range {
    const [first, last] = [nodes[0], nodes.at(-1)];
    return first && last ? { from: this.rangeOf(first).from, to: this.rangeOf(last).to } : { from: 0, to: 0 };
  }

  #parse(text: string): StmtNode[] {
    try {
      return parse(`${text}\n`).body;
    } catch (error) {
      // The call stack ran out. Firefox has a name of its own for that.
      if (!(error instanceof Error) || /^(?:Range|Internal)Error$/.test(error.name)) throw tooDeep(0);
      const [place = "", line = "1", column = "0"] = / at line (\d+)(?:, column (\d+))?/.exec(error.message) ?? [];
      throw new Refusal("syntax", error.message.replace(place, ""), this.#offsetOf(Number(line), Number(column)));
    }
  }

  #offsetOf(lineNumber: number, byte: number): number {
    const index = Math.min(lineNumber, this.#lines.length) - 1;
    const line = this.#lines[index] ?? "";
    if (!this.#columns.has(index)) this.#columns.set(index, /[^\0-\x7F]/.test(line) ? offsetsByByte(line) : undefined);
    const columns = this.#columns.get(index);
    return Math.max(0, (this.#lineStarts[index] ?? 0) + (columns ? (columns[byte] ?? line.length) : byte));
  }
}

function offsetsByByte(line: string): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const character of line) {
    const code = character.codePointAt(0) ?? 0;
    for (let bytes = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4; bytes > 0; bytes--)
      offsets.push(offset);
    offset += character.length;
  }
  return offsets;
}
