import { distance } from "fastest-levenshtein";

/** A skill's text for use in a message: in quotes, on one line, and cut short. */
export function quote(text: string, maxLength = 80): string {
  const characters = Array.from(
    text
      .slice(0, maxLength * 8)
      .replace(/\s+/g, " ")
      .trim(),
  );
  if (characters.length <= maxLength) return `"${characters.join("")}"`;
  // Half a token would no longer be recognised as a secret, so the cut drops a long last word.
  return `"${characters
    .slice(0, maxLength)
    .join("")
    .replace(/[\w+=-]{9,}$/, (word) => word.slice(0, 8))}…"`;
}

/** 1234 as "1,234". `toLocaleString` would spend 10 ms on loading locale data. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : nouns}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The first few items, and how many more there are: "a, b and 3 more". */
export function someOf(items: readonly string[], most: number): string {
  return listed(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

/** "needs-work" as "Needs work". */
export function labelOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

const simplified = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");

/** The candidate with the smallest edit distance, however large. Case and word separators are ignored. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = simplified(name);
  return [...candidates]
    .map((candidate) => ({ candidate, edits: distance(typed, simplified(candidate)) }))
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}

/** The candidate that `name` is probably a typo of, if any is close enough. */
export function nearMiss(name: string, candidates: Iterable<string>): string | undefined {
  const best = nearest(name, candidates);
  if (best === undefined) return undefined;
  const [typed, meant] = [simplified(name), simplified(best)];
  const lettersSwapped = typed.split("").sort().join("") === meant.split("").sort().join("");
  return distance(typed, meant) <= (lettersSwapped || meant.length >= 8 ? 2 : 1) ? best : undefined;
}
