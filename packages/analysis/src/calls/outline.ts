import { Passage } from "@skillcheck/core";
import type { ScriptScan } from "../scripts/scan.js";

/** A function or a class at the left margin, up to the next line that starts there and closes no bracket. */
const DEFINITION = /^(?:async +)?(?:def|class) +(\w+)[^]*?(?=\n[^\s)\]}"']|$(?![^]))/gm;
const ABOUT_ARGUMENTS = /argparse|argv|[pP]arser|add_argument|parse_args/;

/**
 * A Python script in which each definition that has nothing to do with its arguments is left blank. Such definitions
 * are most of a script, and parsing is slow. What remains keeps its place.
 */
export function argumentCodeOf({ source, code }: ScriptScan): Passage {
  let text = "";
  for (const { 0: definition, 1: name = "", index } of code.text.matchAll(DEFINITION)) {
    if (ABOUT_ARGUMENTS.test(definition)) continue;
    // The name stays defined, and any decorator above it has something to decorate.
    const stub = `def ${name}():0`;
    if (stub.length > definition.length) continue;
    text += source.text.slice(text.length, index) + stub + " ".repeat(definition.length - stub.length);
  }
  return new Passage(text + source.text.slice(text.length), source.at);
}
