type Part = RegExp | string;

const sourceOf = (part: Part): string => (typeof part === "string" ? part : part.source);

/** A pattern that ignores case, written as a template into which other patterns are put whole. */
export function pattern({ raw }: TemplateStringsArray, ...parts: readonly Part[]): RegExp {
  return new RegExp(String.raw({ raw }, ...parts.map((part) => `(?:${sourceOf(part)})`)), "i");
}

export function anyOf(...parts: readonly Part[]): RegExp {
  return new RegExp(parts.map(sourceOf).join("|"), "i");
}
