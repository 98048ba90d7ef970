import { cachedView, type Match, type Passage } from "@skillcheck/core";
import { branchesOf, isMet, type Branch } from "./literals.js";

// Compiling a large pattern costs more than scanning a whole skill. These searches give what `Passage` gives, but
// compile an alternative only once a text holds its literals. A pattern must not refer back to a group.

/** Once it has run this often, an alternative is machine code, and quicker than the test for its literals. */
const WARM = 4;

class Alternative {
  readonly #branch: Branch;
  readonly #flags: string;
  #pattern: RegExp | undefined;
  #runs = 0;

  constructor(branch: Branch, flags: string) {
    this.#branch = branch;
    this.#flags = flags;
  }

  allIn(passage: Passage): Match[] {
    if (this.#runs < WARM && !isMet(this.#branch.need, lowerCaseOf(passage.text))) return [];
    this.#runs++;
    return passage.findAll((this.#pattern ??= new RegExp(this.#branch.source, this.#flags)));
  }
}

const alternativesOf = cachedView((pattern: RegExp) =>
  branchesOf(pattern).map((branch) => new Alternative(branch, pattern.flags)),
);

/** Many alternatives in a row are tried on one statement. */
let last = { text: "", lowerCase: "" };

function lowerCaseOf(text: string): string {
  if (last.text !== text) last = { text, lowerCase: text.toLowerCase() };
  return last.lowerCase;
}

export function allIn(passage: Passage, pattern: RegExp): Match[] {
  let matches: Match[] = [];
  for (const alternative of alternativesOf(pattern)) {
    const found = alternative.allIn(passage);
    if (found.length === 0) continue;
    // Only the whole pattern can tell which of two overlapping matches wins.
    if (matches.length > 0) return passage.findAll(pattern);
    matches = found;
  }
  return matches;
}

export function firstIn(passage: Passage, pattern: RegExp): Match | undefined {
  return allIn(passage, pattern)[0];
}
