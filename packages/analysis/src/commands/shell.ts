import { cachedView } from "@skillcheck/core";
import type { ShellScript, Snippet } from "./command.js";
import { maskPlaceholders, maskPowerShell } from "./masks.js";
import { ShellReader } from "./shell-reader.js";

/** A line, with those that a backslash or a pipe joins to it. */
const JOINED_LINES = /(?:[^\n]|(?<=[\\|])\n)+/g;

/**
 * Parses a shell snippet, once. PowerShell has no parser here, and is read a line at a time as far as it looks like a
 * shell. A snippet in any other language has no commands of its own.
 */
export const shellOf: (snippet: Snippet) => ShellScript = cachedView((snippet: Snippet): ShellScript => {
  const { language, passage, origin } = snippet;
  const reader = new ShellReader(snippet);
  if (language === "powershell") return readByLine(snippet, maskPowerShell(passage.text));
  if (language !== "shell") return reader;
  const isInDocument = origin === "fence" || origin === "inline" || origin === "text";
  const text = isInDocument ? maskPlaceholders(passage.text) : passage.text;
  reader.read(passage, text);
  if (!reader.error || !text.includes("\n")) return reader;
  const { commands, functions, variables, cases } = readByLine(snippet, text);
  return { commands, functions: [...functions, ...reader.functions], variables, cases, error: reader.error };
});

function readByLine(snippet: Snippet, text: string): ShellScript {
  const reader = new ShellReader(snippet);
  for (const { 0: line, index } of text.matchAll(JOINED_LINES)) {
    // Alone on a line, the words that continue a block are errors that would hide the command after them.
    const rest = line.replace(/^\s*(?:(?:then|do|else|elif|[}&])\s+)+/, (words) => " ".repeat(words.length));
    reader.read(snippet.passage.slice(index, index + line.length), rest);
  }
  const { commands, functions, variables, cases } = reader;
  return { commands, functions, variables, cases, error: undefined };
}
