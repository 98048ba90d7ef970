/** A regular expression, a table of them, or the source of one. Its own flags are not carried over. */
export type PatternPart = string | { readonly source: string };

const sourceOf = (part: PatternPart): string => (typeof part === "string" ? part : part.source);

/** A pattern that ignores case, written as a template into which other patterns are put whole. */
export function pattern({ raw }: TemplateStringsArray, ...parts: readonly PatternPart[]): RegExp {
  return new RegExp(String.raw({ raw }, ...parts.map((part) => `(?:${sourceOf(part)})`)), "i");
}

/** A pattern that ignores case, and matches what any of its parts does. */
export function anyOf(...parts: readonly PatternPart[]): RegExp {
  return new RegExp(parts.map(sourceOf).join("|"), "i");
}
