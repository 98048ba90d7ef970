import { commandsOf, type Command } from "@skillcheck/analysis";
import { cachedView } from "@skillcheck/core";

/** Whether a command is a bare assignment with only comments before it in a document's block, so that it always runs. */
export function opensItsBlock({ snippet: { origin, passage }, program, parent, at }: Command): boolean {
  if (origin !== "fence" || program || parent || at.start - passage.at.start > 500) return false;
  const { text } = passage.within({ ...at, start: passage.at.start, end: at.start });
  // In a pipe or in the background, it sets another shell's variable.
  const rest = passage.within({ ...at, start: at.end, end: at.end + 40 }).text;
  return /^ *(?:[\n#]|$)/.test(rest) && text.split("\n").every((line) => /^\s*(?:#|$)/.test(line));
}

/** The functions that a snippet calls by name, and hands to nothing else, such as `xargs` or `trap`. */
const onlyCalledIn = cachedView((snippet: Command["snippet"]): ReadonlySet<string> => {
  const commands = commandsOf(snippet);
  const called = new Set(commands.filter(({ name, inFunction }) => name !== inFunction).map(({ name }) => name));
  for (const { args } of commands) {
    const texts = args.flatMap(({ parts }) => parts.filter(({ kind }) => kind === "text"));
    for (const { text } of texts) for (const word of text.split(/[\s;]+/)) called.delete(word);
  }
  return called;
});

/** Whether a command stands in a function of which every use is a call that can be followed. */
export const isOnlyCalled = ({ inFunction, snippet }: Command): boolean =>
  inFunction !== undefined && onlyCalledIn(snippet).has(inFunction);
