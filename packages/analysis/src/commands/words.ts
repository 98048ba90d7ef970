import type { Passage, Place } from "@skillcheck/core";
import type * as Bash from "unbash";
import type { Command, Word, WordPart } from "./command.js";
import { unmask } from "./masks.js";
import { rewrite, stitch, type Piece } from "./stitch.js";

/** A word, a here-document's body or an assignment, as the parser gives it. */
export interface WordNode {
  readonly pos: number;
  readonly end: number;
  readonly text: string;
  readonly value?: unknown;
  readonly parts?: readonly Bash.WordPart[] | undefined;
}

/** Reads what a word holds inside it. */
export interface InnerReader {
  /** The commands of a substitution. */
  script(script: Bash.ParsedScript, at: Bash.WordPart): readonly Command[];
  word(node: WordNode): Word;
  /** Whatever else may hold a substitution, such as `$((…))` or the pattern of `${name#…}`. */
  children(node: Bash.SyntaxNode): void;
}

type Leaf = Exclude<Bash.WordPart, Bash.DoubleQuotedPart | Bash.LocaleStringPart>;

const leavesOf = (parts: readonly Bash.WordPart[]): Leaf[] =>
  parts.flatMap((part): readonly Leaf[] =>
    part.type === "DoubleQuoted" || part.type === "LocaleString" ? part.parts : [part],
  );

export class ShellWord implements Word {
  readonly text: string;
  readonly parts: readonly WordPart[];
  readonly #source: Passage;
  readonly #node: WordNode;
  #passage?: Passage;

  constructor(source: Passage, node: WordNode, read: InnerReader) {
    this.#source = source;
    this.#node = node;
    this.parts = node.parts
      ? leavesOf(node.parts).map((leaf) => partOf(leaf, source, read))
      : [{ kind: "text", text: unmask(typeof node.value === "string" ? node.value : node.text) }];
    this.text = this.parts.map(({ text }) => text).join("");
  }

  get written(): Passage {
    return this.#source.slice(this.#node.pos, this.#node.end);
  }

  get at(): Place {
    return this.written.at;
  }

  get passage(): Passage {
    return (this.#passage ??= this.#located());
  }

  #located(): Passage {
    const { written } = this;
    if (written.text === this.text) return written;
    const leaves: readonly WordNode[] = this.#node.parts ? leavesOf(this.#node.parts) : [this.#node];
    const pieces = leaves.map(({ pos, end }, index) =>
      pieceFor(this.parts[index]?.text ?? "", this.#source.slice(pos, end)),
    );
    return stitch(pieces, { ...(pieces[0] ?? written).at, end: (pieces.at(-1) ?? written).at.end });
  }
}

/** Finds a part's value in the way it is written: as it is, inside quotes, or with backslashes. */
function pieceFor(text: string, written: Passage): Piece {
  const index = written.text.indexOf(text);
  if (index !== -1) return written.slice(index, index + text.length);
  const unescaped = rewrite(written, /\\["$`\\\n ]/g, (escape) => (escape === "\\\n" ? "" : escape.slice(1)));
  return unescaped.text === text ? unescaped : { text, at: written.at };
}

function partOf(leaf: Leaf, source: Passage, read: InnerReader): WordPart {
  const text = unmask(leaf.text);
  switch (leaf.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return { kind: "text", text: unmask(leaf.value) };
    case "SimpleExpansion":
      return {
        kind: "variable",
        text,
        name: text.slice(1),
        at: source.slice(leaf.pos, leaf.end).at,
        fallback: undefined,
      };
    case "ParameterExpansion": {
      const { operation } = leaf;
      const operand = operation?.type === "Default" && /[-=]/.test(operation.operator) ? operation.operand : undefined;
      const fallback = operand && read.word(operand);
      if (!fallback) read.children(leaf);
      else if (leaf.index) read.word(leaf.index);
      return { kind: "variable", text, name: leaf.parameter, at: source.slice(leaf.pos, leaf.end).at, fallback };
    }
    case "CommandExpansion":
    case "ProcessSubstitution": {
      const commands = leaf.script ? read.script(leaf.script, leaf) : [];
      return { kind: "output", text, isFile: leaf.type === "ProcessSubstitution", commands };
    }
    default:
      read.children(leaf);
      return { kind: "text", text };
  }
}
