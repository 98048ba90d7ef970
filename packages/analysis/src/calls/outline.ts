import type { Passage } from "@skillcheck/core";
import { stitch, type Piece } from "../commands/stitch.js";
import type { ScriptScan } from "../scripts/scan.js";

/** A function or a class at the left margin, up to the next line that starts there and closes no bracket. */
const DEFINITION = /^(?:async +)?(?:def|class) +(\w+)[^]*?(?=\n[^\s)\]}"']|$(?![^]))/gm;
const ABOUT_ARGUMENTS = /argparse|argv|[pP]arser|add_argument|parse_args/;

/**
 * A Python script in which each definition that has nothing to do with its arguments is emptied. Such definitions are
 * most of a script, and parsing is slow. What remains knows its place.
 */
export function argumentCodeOf({ source, code }: ScriptScan): Passage {
  const pieces: Piece[] = [];
  let kept = 0;
  for (const { 0: definition, 1: name = "", index } of code.text.matchAll(DEFINITION)) {
    if (ABOUT_ARGUMENTS.test(definition)) continue;
    // The name stays defined, and any decorator above it has something to decorate.
    const stub = { text: `def ${name}():0`, at: source.slice(index, index + definition.length).at };
    pieces.push(source.slice(kept, index), stub);
    kept = index + definition.length;
  }
  return stitch([...pieces, source.slice(kept)], source.at);
}
