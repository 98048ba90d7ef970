import { cachedView, contains, type Passage, type Place } from "@skillcheck/core";

const FENCE = /^[ \t>]{0,12}(?<marks>`{3,}|~{3,})(?<tag>.*)/;

/** The fenced blocks, from raw text: a parser may refuse the file, and would cost more than the whole scan. */
const fencesOf = cachedView((passage: Passage): readonly Place[] => {
  const fences: Place[] = [];
  let open: { readonly marks: string; readonly at: Place } | undefined;
  for (const { groups, at } of passage.findAll(new RegExp(FENCE, "m"))) {
    const { marks = "", tag = "" } = groups;
    if (!open && !tag.includes("`")) open = { marks, at };
    else if (open && marks.startsWith(open.marks) && tag.trim() === "") {
      fences.push({ ...open.at, end: at.end });
      open = undefined;
    }
  }
  return open ? [...fences, { ...open.at, end: passage.at.end }] : fences;
});

/** Of places in order, the last that starts before an offset. */
export function lastBefore<Held extends Place>(places: readonly Held[], offset: number): Held | undefined {
  let [low, high] = [-1, places.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((places[middle]?.start ?? 0) < offset) low = middle;
    else high = middle - 1;
  }
  return places[low];
}

/** Of places in order that do not overlap, the one in which another starts. */
export function holding<Held extends Place>(places: readonly Held[], at: Place): Held | undefined {
  const place = lastBefore(places, at.start + 1);
  return place && contains(place, { ...at, end: at.start + 1 }) ? place : undefined;
}

export function fenceAround(passage: Passage, at: Place): Place | undefined {
  return holding(fencesOf(passage), at);
}

const NEARBY = 400;

/** The text of a place's line that comes before it and after it, as far as is near. */
export function lineAround({ text }: Passage, { start, end }: Place): { before: string; after: string } {
  const before = text.slice(Math.max(0, start - NEARBY), start);
  return {
    before: before.slice(before.lastIndexOf("\n") + 1),
    after: text.slice(end, end + NEARBY).split("\n")[0] ?? "",
  };
}

export function isInlineCode(passage: Passage, at: Place): boolean {
  return lineAround(passage, at).before.split(/`+/).length % 2 === 0;
}
