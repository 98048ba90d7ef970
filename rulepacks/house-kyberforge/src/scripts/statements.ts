import { commandsIn, type Command, type Script } from "@skillcheck/analysis";
import { placeOf, type Match, type Passage, type Placed, type Skill } from "@skillcheck/core";

const LONGEST_STATEMENT = 600;

/** The commands of a shell script, in the order of the text. A script in another language has none. */
export function shellCommandsOf(skill: Skill, { file, language }: Script): Command[] {
  return language === "shell" ? commandsIn(skill, file).sort((a, b) => a.at.start - b.at.start) : [];
}

/** From a match in a script's code to the end of its line, or of the further lines that brackets or `\` join to it. */
export function statementAt({ scan }: Script, { at }: Passage): Passage {
  const { text } = scan.code.within({ ...at, end: at.start + LONGEST_STATEMENT });
  let depth = 0;
  const end = [...text.matchAll(/\\\n|[()[\]\n]/g)].find(([token]) => {
    if (token === "(" || token === "[") depth++;
    if (token === ")" || token === "]") depth--;
    return token === "\n" && depth <= 0;
  });
  return scan.withoutComments.within({ ...at, end: at.start + (end?.index ?? text.length) });
}

/** The lines that open the blocks around a place, innermost first, as told by indentation. */
export function enclosingLines({ scan }: Script, placed: Placed): string[] {
  const at = placeOf(placed);
  const above = scan.withoutComments.within({ ...at, start: at.start - 6000, end: at.start + 1 }).text;
  let indent = Infinity;
  return above
    .split("\n")
    .toReversed()
    .filter((line) => {
      const own = line.search(/\S/);
      // A bracket that ends a long signature stands at the margin, but opens nothing.
      if (own === -1 || own >= indent || line[own] === ")") return false;
      indent = own;
      return true;
    });
}

/** Bounds the work on a generated or hostile file, in which one pattern can match without end. */
export const MOST_MATCHES = 1000;

export function firstMatches(passage: Passage, pattern: RegExp): Match[] {
  return passage.findAll(pattern).slice(0, MOST_MATCHES);
}
