import { Passage } from "@skillcheck/core";
import type { ScriptScan } from "../scripts/index.js";
import { SHELL_KEYWORDS, WRAPPERS } from "./programs.js";

/** A program and what it is given, without quotes. */
export interface Invocation {
  readonly program: Passage;
  readonly args: readonly Passage[];
}

const CASE_CHOICE = String.raw`(?:[^\s()|;"']|["'] {0,80}["']){1,80}`;
/** What looks like the start or end of a command and is neither. */
const NOT_COMMANDS = new RegExp(
  [
    /\\\n/,
    /\d?[<>]&[\d-]|&>/,
    /(?<==)\([^()]{0,2000}\)/, // an array
    /\(\([^()\n]{0,200}\)\)/, // arithmetic
    /\[\[ (?:(?!\$\(|\[\[ )[^\n`]){0,200}? \]\]/,
    new RegExp(String.raw`(?=\S)(?<=^[ \t]{0,40}|;; ?|\bin )${CASE_CHOICE}(?: ?\| ?${CASE_CHOICE}){0,20}\)`),
    /<\w[\w ,|-]{0,60}\|[\w ,|-]{0,60}\w>|(?<!\$)[[{][\w-][\w ,|-]{0,60}[\]}]/, // a choice, as in <json|text>
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
/** A parenthesis after a word and a blank holds a remark, and what follows a closing one goes on with an outer command. */
const COMMAND = /(?<=^|[\n;&|]|(?:^|[\n;&|$<>])[ \t]{0,40}\(|=`)(?![ \t]{0,40}[\w.]{1,80}\()[^\n;&|()`]+/;
const WORD = /(?:[^\s"']|"[^"]{0,2000}"|'[^']{0,2000}'|["'])+/;
const LONGEST_COMMAND = 4000;
const ASSIGNMENT = /^\w+(?:\[.*\])?\+?=/;
const WRAPPER_ARGUMENT = /^(?:-|\d|\{\}|\w+=)/;

/** The simple commands in shell code, those in pipes and substitutions too. */
export function invocationsIn({ code, withoutComments }: ScriptScan): Invocation[] {
  const blanked = code.text.replace(NOT_COMMANDS, (found) => " ".repeat(found.length));
  // Offsets from 0, since the code may be a folded YAML value, which does not line up with its file.
  const lookup = new Passage(blanked, { ...code.at, start: 0, end: blanked.length });
  return lookup.findAll(COMMAND).flatMap((command) => {
    const words = command.slice(0, LONGEST_COMMAND).findAll(WORD);
    return invocationsOf(words.map(({ at }) => unquoted(withoutComments.slice(at.start, at.end))));
  });
}

function unquoted(word: Passage): Passage {
  return /^(["']).*\1$/s.test(word.text) ? word.slice(1, word.text.length - 1) : word;
}

/** A command line's program, and the one that it runs in turn, as `sudo` does. */
export function invocationsOf(words: readonly Passage[]): Invocation[] {
  const invocations: Invocation[] = [];
  let isWrapped = false;
  for (const [index, program] of words.entries()) {
    const { text } = program;
    if (SHELL_KEYWORDS.has(text) || (isWrapped ? WRAPPER_ARGUMENT : ASSIGNMENT).test(text)) continue;
    const args = words.slice(index + 1);
    // `command -v` only asks whether a program is there.
    if (text === "command" && /^-v/i.test(args[0]?.text ?? "")) break;
    isWrapped = WRAPPERS.has(text);
    if (!isWrapped || /^(?:sudo|doas)$/.test(text) || args.length === 0) invocations.push({ program, args });
    if (!isWrapped) break;
  }
  return invocations;
}
