import { Passage } from "@skillcheck/core";
import { Cursor, type Span } from "./cursor.js";
import type { ScriptLanguage } from "./language.js";
import { lexJavaScript } from "./lexers/javascript.js";
import { lexPowerShell } from "./lexers/powershell.js";
import { lexPython } from "./lexers/python.js";
import { lexShell } from "./lexers/shell.js";

/** Views of a script. The first three line up, so `source.within(match)` gives back what a match covers. */
export interface ScriptScan {
  readonly source: Passage;
  /** Comments and the contents of strings are blanks. Quotes, line ends and code in `"$(…)"` or `${…}` stay. */
  readonly code: Passage;
  /** Only comments are blanks. */
  readonly withoutComments: Passage;
  /** With their markers. A shebang and a docstring count as comments. */
  readonly comments: readonly Passage[];
  /** Without their quotes. Heredocs and regex literals count, and a string with code in it comes in pieces. */
  readonly strings: readonly Passage[];
}

const LEXERS: Readonly<Record<ScriptLanguage, (cursor: Cursor) => void>> = {
  python: lexPython,
  shell: lexShell,
  javascript: lexJavaScript,
  powershell: lexPowerShell,
};

/** Tells code from comments and strings, in linear time. What is left open ends with the text. */
export function scanScript(passage: Passage, language: ScriptLanguage): ScriptScan {
  const cursor = new Cursor(passage.text);
  LEXERS[language](cursor);
  return new Scan(passage, cursor.spans);
}

class Scan implements ScriptScan {
  readonly source: Passage;
  readonly #spans: readonly Span[];
  #code?: Passage;
  #withoutComments?: Passage;
  #comments?: readonly Passage[];
  #strings?: readonly Passage[];

  constructor(source: Passage, spans: readonly Span[]) {
    this.source = source;
    this.#spans = spans;
  }

  get code(): Passage {
    return (this.#code ??= this.#blanking(this.#spans));
  }

  get withoutComments(): Passage {
    return (this.#withoutComments ??= this.#blanking(this.#spansOf("comment")));
  }

  get comments(): readonly Passage[] {
    return (this.#comments ??= this.#spansOf("comment").map(({ from, to }) => this.source.slice(from, to)));
  }

  get strings(): readonly Passage[] {
    return (this.#strings ??= this.#spansOf("string").map(({ from, to }) => this.source.slice(from, to)));
  }

  #spansOf(kind: Span["kind"]): Span[] {
    return this.#spans.filter((span) => span.kind === kind && span.from < span.to);
  }

  #blanking(spans: readonly Span[]): Passage {
    const { source } = this;
    let text = "";
    for (const { from, to } of spans) text += source.text.slice(text.length, from) + blank(source.text.slice(from, to));
    text += source.text.slice(text.length);
    // The source may be a folded YAML value, whose offsets only it can map.
    return new Passage(text, source.at, (from, to) => source.slice(from, to).at);
  }
}

function blank(text: string): string {
  return text.includes("\n") ? text.replace(/[^\n]+/g, (line) => " ".repeat(line.length)) : " ".repeat(text.length);
}
