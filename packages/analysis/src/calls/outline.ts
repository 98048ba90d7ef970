import type { Passage } from "@skillcheck/core";
import { stitch, type Piece } from "../commands/stitch.js";
import type { ScriptScan } from "../scripts/scan.js";

/** A function or a class at the left margin, up to the next line that starts there and closes no bracket. */
const DEFINITION = /^(?:async +)?(?:def|class) +(\w+)\W[^]*?(?=\n[^\s)\]}"']|$(?![^]))/gm;
const ABOUT_ARGUMENTS = /argparse|argv|[pP]arser|add_argument|parse_args/;
/** A statement of a function's own body, not of a block in it, that reads the command line. */
const READS_ARGUMENTS = /^ {4}\w+ = \w+\.parse_args\(\w*\) *$/m;
/** What may still change a parser, or spells a flag. */
const DECLARES = /argparse|argv|add_|parse_|["']--?\w/;

/** Where a function starts to only use its arguments. Its length if it never does. */
function endOfDeclarations(definition: string, written: string): number {
  const read = definition.startsWith("class") ? null : READS_ARGUMENTS.exec(definition);
  const end = read ? read.index + read[0].length : definition.length;
  return DECLARES.test(written.slice(end)) ? definition.length : end;
}

/**
 * A Python script in which each definition that has nothing to do with its arguments is emptied, and a function ends
 * once it has read them. The rest is most of a script, and parsing is slow. What remains knows its place.
 */
export function argumentCodeOf({ source, code }: ScriptScan): Passage {
  const pieces: Piece[] = [];
  let kept = 0;
  for (const { 0: definition, 1: name = "", index } of code.text.matchAll(DEFINITION)) {
    const written = source.slice(index, index + definition.length);
    if (ABOUT_ARGUMENTS.test(definition)) {
      pieces.push(source.slice(kept, index + endOfDeclarations(definition, written.text)));
    } else {
      // The name stays defined, and any decorator above it has something to decorate.
      pieces.push(source.slice(kept, index), { text: `def ${name}():0`, at: written.at });
    }
    kept = index + definition.length;
  }
  return stitch([...pieces, source.slice(kept)], source.at);
}
