import { Passage, type Place } from "@skillcheck/core";

/** Text that stands for a place. It need not be as long as the place: `\n` in a string is one character for two. */
export type Piece = Passage | { readonly text: string; readonly at: Place };

/** Joins pieces into one passage, in which every match still knows its place in the file. */
export function stitch(pieces: readonly Piece[], at: Place): Passage {
  const starts: number[] = [];
  let text = "";
  for (const piece of pieces) {
    starts.push(text.length);
    text += piece.text;
  }
  const placeAt = (offset: number): Place => {
    const index = lastAtOrBefore(starts, offset);
    const piece = pieces[index];
    const from = offset - (starts[index] ?? 0);
    return piece instanceof Passage ? piece.slice(from, from + 1).at : (piece?.at ?? at);
  };
  return new Passage(text, at, (from, to) => {
    // One look-up where it will do: a piece may be stitched itself, and two at each level would multiply.
    const index = lastAtOrBefore(starts, from);
    const [piece, start = 0] = [pieces[index], starts[index]];
    if (piece instanceof Passage && to - start <= piece.text.length) return piece.slice(from - start, to - start).at;
    const first = placeAt(from);
    return { ...first, end: to > from ? placeAt(to - 1).end : first.start };
  });
}

/** A text, which is taken as it is, or what makes one of each match. */
type Replacement = string | ((found: string) => string);

/** The passage with each match of a global pattern replaced. */
export function rewrite(passage: Passage, pattern: RegExp, replacement: Replacement): Passage {
  const text =
    typeof replacement === "string"
      ? passage.text.replace(pattern, replacement.replaceAll("$", "$$$$"))
      : passage.text.replace(pattern, (found) => replacement(found));
  if (text === passage.text) return passage;
  // Few rewritten texts are ever asked for a place.
  let stitched: Passage | undefined;
  return new Passage(text, passage.at, (from, to) => {
    stitched ??= stitch(piecesOf(passage, pattern, replacement), passage.at);
    return stitched.slice(from, to).at;
  });
}

function piecesOf(passage: Passage, pattern: RegExp, replacement: Replacement): Piece[] {
  const pieces: Piece[] = [];
  let kept = 0;
  for (const { 0: found, index } of passage.text.matchAll(pattern)) {
    pieces.push(passage.slice(kept, index));
    kept = index + found.length;
    pieces.push({
      text: typeof replacement === "string" ? replacement : replacement(found),
      at: passage.slice(index, kept).at,
    });
  }
  return [...pieces, passage.slice(kept)];
}

/** The index of the last of some ascending numbers that is not above `value`. */
export function lastAtOrBefore(ascending: readonly number[], value: number): number {
  let [low, high] = [0, ascending.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((ascending[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
