import type { Passage } from "@skillcheck/core";
import { EVALUATES } from "../../signs/code.js";

/** A line this long holds many statements, as a minified file's does. */
const CROWDED = 500;
const MOST_CALLS = 50;
const TOKENS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[()"'`/#]/g;

/** Where a call ends, with any call of its result. A pattern, a template or a comment may hide a bracket, so it ends nowhere. */
function endOfCall(text: string): number | undefined {
  if (!/^[\w.]+\(/.test(text)) return undefined;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === "(") depth++;
    else if (token === ")") {
      if (--depth === 0 && !/^ ?[(.[]/.test(text.slice(index + 1, index + 3))) return index + 1;
    } else if (token.length === 1) return undefined;
  }
  return undefined;
}

/** The calls in a line that run text as code, each with the part of the line that it may be given. */
export function evaluationsIn(line: Passage, most = MOST_CALLS): { call: Passage; given: Passage }[] {
  return EVALUATES.findAll(line).flatMap((call) => {
    const end = most > 0 && call.text.length > CROWDED ? endOfCall(call.text) : undefined;
    if (end === undefined) return [{ call, given: call }];
    return [{ call, given: call.slice(0, end) }, ...evaluationsIn(call.slice(end), most - 1)];
  });
}
