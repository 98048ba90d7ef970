/** The literal text without which a pattern cannot match, in lower case. */
export type Need = string | { readonly kind: "all" | "any"; readonly of: Need[] };

/** One of a pattern's outermost alternatives. */
export interface Branch {
  readonly source: string;
  readonly need: Need;
}

const TOKEN =
  /(\((?:\?(?:<?[=!]|:|<\w+>))?|\|)|(?:((?:[\w "'/:;,<=>#%&@~-]|\\[^\w\s]|[\u4E00-\u9FFF])+(?![?*+{])|[\w "'/:;,<=>#%&@~-]|\\[^\w\s])|\[(?:\\.|[^\]\\])*\]|\\(?:x..|u....|c.|k<\w+>|\d+|.)|.)(?:([?*+]|\{\d+,?\d*\})\??)?/gs;

const joined = (kind: "all" | "any", of: Need[]): Need => (of.length === 1 && of[0]) || { kind, of };

/** Reads alternatives up to the bracket that closes them. Whatever is optional, negated or no literal needs nothing. */
function readGroup(source: string): { branches: Branch[]; repeat?: string | undefined } {
  const branches: Branch[] = [];
  let start = TOKEN.lastIndex;
  let needs: Need[] = [];
  for (;;) {
    const token = TOKEN.exec(source);
    const text = token?.[0] ?? ")";
    if (text === "|" || text.startsWith(")")) {
      branches.push({ source: source.slice(start, token?.index), need: joined("all", needs) });
      if (text !== "|") return { branches, repeat: token?.[3] };
      start = TOKEN.lastIndex;
      needs = [];
    } else if (token?.[1]) {
      const group = readGroup(source);
      const choices = group.branches.map(({ need }) => need);
      if (!text.endsWith("!") && !isOptional(group.repeat)) needs.push(joined("any", choices));
    } else if (token?.[2] && !isOptional(token[3])) needs.push(token[2].replace(/\\(.)/g, "$1").toLowerCase());
  }
}

const isOptional = (repeat = ""): boolean => repeat === "?" || repeat === "*" || repeat.startsWith("{0");

/** For patterns without the `u` flag. */
export function branchesOf({ source }: RegExp): Branch[] {
  TOKEN.lastIndex = 0;
  return readGroup(source).branches;
}

export function isMet(need: Need, lowerCase: string): boolean {
  if (typeof need === "string") return lowerCase.includes(need);
  const decisive = need.kind === "any";
  const parts = need.of;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] ?? "";
    if (isMet(part, lowerCase) !== decisive) continue;
    // What settled it for this text is likely to settle it for the next, so it moves up.
    if (index > 0) parts.splice(index - 1, 2, part, parts[index - 1] ?? "");
    return decisive;
  }
  return !decisive;
}
