import { cachedView, type Passage } from "@skillcheck/core";
import type { ScriptLanguage } from "../scripts/language.js";
import { readJavaScript } from "./javascript/program.js";
import { readPython } from "./python/statements.js";
import { Refusal } from "./refusal.js";
import type { SyntaxFault, SyntaxTree } from "./tree.js";

type Reading = { readonly tree?: SyntaxTree; readonly fault?: SyntaxFault };

const READERS = { python: readPython, javascript: readJavaScript };
const readings = {
  python: cachedView((passage: Passage) => read(passage, "python")),
  javascript: cachedView((passage: Passage) => read(passage, "javascript")),
};

/** The tree of a script or a snippet, parsed once for each passage. Nothing if it does not parse, or for shell and PowerShell. */
export function syntaxOf(passage: Passage, language: ScriptLanguage): SyntaxTree | undefined {
  return readingOf(passage, language).tree;
}

/** Where and why Python or JavaScript has no tree. */
export function syntaxFaultOf(passage: Passage, language: ScriptLanguage): SyntaxFault | undefined {
  return readingOf(passage, language).fault;
}

function readingOf(passage: Passage, language: ScriptLanguage): Reading {
  return language === "python" || language === "javascript" ? readings[language](passage) : {};
}

function read(passage: Passage, language: SyntaxTree["language"]): Reading {
  try {
    return { tree: READERS[language](passage) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { kind, message, offset } = error;
    return { fault: { kind, message, at: passage.slice(offset, offset + 1).at } };
  }
}
