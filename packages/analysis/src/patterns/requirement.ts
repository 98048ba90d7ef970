/** Before or after a word, it says that no letter, digit or `_` stands there. */
export const EDGE = "\b";

/**
 * Words of which a text must hold one, joined by blanks. They are in lower case, and each stands alone, so they are also
 * found where a phrase is wrapped or padded.
 */
export type WordChoice = string;

/** The words without which a pattern cannot match. */
export type Requirement =
  | WordChoice
  | { readonly all: readonly Requirement[] }
  | { readonly any: readonly Requirement[] };

/** Undefined stands for a part that any text may meet. */
type Part = Requirement | undefined;

const distinct = (parts: readonly Requirement[]): Requirement[] => [
  ...new Map(parts.map((part) => [JSON.stringify(part), part])).values(),
];

/** Requires each of the parts. One that nearly every text meets is left out, unless there is no better. */
export function allOf(parts: readonly Part[]): Part {
  const flat = distinct(parts.flatMap((part) => (typeof part === "object" && "all" in part ? part.all : (part ?? []))));
  const rarity = Math.min(RARE, Math.max(...flat.map(rarityOf)));
  const all = flat.filter((part) => rarityOf(part) >= rarity);
  return all.length > 1 ? { all } : all[0];
}

/** Requires one of the parts. */
export function oneOf(parts: readonly Part[]): Part {
  if (parts.includes(undefined)) return undefined;
  const flat = parts.flatMap((part) => (typeof part === "object" && "any" in part ? part.any : (part ?? [])));
  const words = [...new Set(flat.flatMap((part) => (typeof part === "string" ? part.split(" ") : [])))];
  // Wherever `keys` stands, `key` is found.
  const choice = words.filter((word) => !words.some((other) => other !== word && word.includes(other))).join(" ");
  const any = [...(choice === "" ? [] : [choice]), ...distinct(flat.filter((part) => typeof part !== "string"))];
  return any.length > 1 ? { any } : any[0];
}

const [EVERYWHERE, COMMON, RARE] = [0, 1, 2];
const IN_EVERY_TEXT = /^(?:\w|[-.,:/*#|`"'()=])$/;
const SHORT_WORDS = /^(?:[a-z]{2}|the|and|for|ing)$/;
const COMMONEST_WORDS = /^(?:the|and|for|a[ns]?|i[fnst]|o[fnr]|to|be|by)$/;

/** A rough guess of how seldom a requirement is met. It affects only speed. */
function rarityOf(requirement: Requirement): number {
  if (typeof requirement !== "string") {
    return "all" in requirement
      ? Math.max(...requirement.all.map(rarityOf))
      : Math.min(...requirement.any.map(rarityOf));
  }
  return Math.min(
    ...requirement.split(" ").map((spelling) => {
      const word = spelling.replaceAll(EDGE, "");
      const isWhole = spelling.length === word.length + 2;
      if (!isWhole && IN_EVERY_TEXT.test(word)) return EVERYWHERE;
      return (isWhole ? COMMONEST_WORDS : SHORT_WORDS).test(word) ? COMMON : RARE;
    }),
  );
}
