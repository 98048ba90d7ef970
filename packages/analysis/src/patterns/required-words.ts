import { RegExpParser, visitRegExpAST, type AST } from "@eslint-community/regexpp";
import { groupBy } from "@skillcheck/core";
import { allOf, EDGE, oneOf, type Requirement } from "./requirement.js";

/** What is known of a part of a pattern: every text that it can match, or else the words that it requires. */
type Known = { readonly texts: readonly string[] } | { readonly words: Requirement | undefined };

/** What stands on either side of a part of a pattern: `EDGE`, or else nothing that is known. */
type Sides = readonly [before: string, after: string];

const NOTHING: Known = { words: undefined };
const EMPTY: Known = { texts: [""] };
const UNKNOWN_SIDES: Sides = ["", ""];
const BLANK = `${EDGE} ${EDGE}`;
const MOST_TEXTS = 32;

const parser = new RegExpParser();

export interface PatternFacts {
  /** What every match holds. Undefined where the pattern has no literal text. */
  readonly words?: Requirement | undefined;
  /** No part of it can match a line end, so whether it matches in a line does not depend on the other lines. */
  readonly isInLine: boolean;
}

export function factsOf(pattern: RegExp): PatternFacts {
  const words = requiredWordsOf(pattern);
  return { words, isInLine: words !== undefined && staysInLine(pattern) };
}

function staysInLine({ source, flags }: RegExp): boolean {
  let stays = true;
  const look = ({ raw, parent }: AST.CharacterClass | AST.CharacterSet): void => {
    if (parent.type !== "CharacterClass" && new RegExp(raw, flags).test("\n")) stays = false;
  };
  visitRegExpAST(parser.parsePattern(source, 0, source.length, { unicode: flags.includes("u") }), {
    onCharacterClassEnter: look,
    onCharacterSetEnter: look,
    onCharacterEnter({ value, parent }) {
      if (value === 10 && !parent.type.startsWith("CharacterClass")) stays = false;
    },
  });
  return stays;
}

function requiredWordsOf({ source, flags }: RegExp): Requirement | undefined {
  const [unicode, unicodeSets] = [flags.includes("u"), flags.includes("v")];
  // Under `iu`, ASCII letters also match signs beyond ASCII, such as the kelvin sign.
  if (unicodeSets || (unicode && flags.includes("i"))) return undefined;
  return wordsOf(read(parser.parsePattern(source, 0, source.length, { unicode })));
}

function read(node: AST.Pattern | AST.Element | AST.CharacterClassElement, sides = UNKNOWN_SIDES): Known {
  switch (node.type) {
    case "Character":
      return characters(node.value, node.value);
    case "CharacterClassRange":
      return characters(node.min.value, node.max.value);
    case "CharacterSet":
      return node.kind === "space" && !node.negate ? { texts: [BLANK] } : NOTHING;
    case "CharacterClass":
      return node.negate ? NOTHING : either(node.elements.map((element) => read(element)));
    case "Assertion":
      return node.kind === "word" && !node.negate ? { texts: [EDGE] } : EMPTY;
    case "Quantifier":
      if (node.min > 0) return { words: wordsOf(read(node.element)) };
      return node.max === 1 ? optional(read(node.element)) : NOTHING;
    case "Group":
    case "CapturingGroup":
    case "Pattern":
      return either(node.alternatives.map(({ elements }) => sequence(elements, sides)));
    default:
      return NOTHING;
  }
}

/** Within a word, `colou?r` has two spellings. An optional word would only mix up the choices of those around it. */
function optional(known: Known): Known {
  return "texts" in known && !known.texts.some((text) => text.includes(" "))
    ? { texts: [...known.texts, ""] }
    : NOTHING;
}

function characters(first: number, last: number): Known {
  // Any ASCII range, such as the digits, is met by nearly every text.
  if (last - first >= (first < 128 ? 1 : MOST_TEXTS)) return NOTHING;
  const texts: string[] = [];
  for (let code = first; code <= last; code++) {
    const character = String.fromCodePoint(code);
    const lower = character.toLowerCase();
    if ((code < 32 && character.trim() !== "") || (code >= 128 && !isFoundInEitherCase(character))) return NOTHING;
    texts.push(code <= 32 ? BLANK : lower);
  }
  return { texts };
}

/** Beyond ASCII the search goes by a character's last four bits, which most alphabets keep from one case to the other. */
function isFoundInEitherCase(character: string): boolean {
  const cases = [character, character.toLowerCase(), character.toUpperCase()];
  return cases.every(
    (each) =>
      each.length === character.length && each > "\x7f" && (each.charCodeAt(0) - character.charCodeAt(0)) % 16 === 0,
  );
}

const isPlainAscii = (code: number): boolean => code > 32 && code < 128;

function startsWithEdge(element: AST.Element): boolean {
  if (element.type === "Character") return element.value === 32;
  return element.type === "Assertion" && element.kind === "word" && !element.negate;
}

function sequence(elements: readonly AST.Element[], [before, after]: Sides): Known {
  const parts: (Requirement | undefined)[] = [];
  let texts: readonly string[] = [before];
  for (const [index, element] of elements.entries()) {
    // Most elements are plain letters, so these take a short way.
    if (element.type === "Character" && isPlainAscii(element.value)) {
      const letter = String.fromCharCode(element.value).toLowerCase();
      texts = texts.map((text) => text + letter);
      continue;
    }
    const following = elements[index + 1];
    const next = read(element, [
      texts.every((text) => text.endsWith(EDGE)) ? EDGE : "",
      following ? (startsWithEdge(following) ? EDGE : "") : after,
    ]);
    if ("texts" in next && texts.length * next.texts.length <= MOST_TEXTS) {
      texts = texts.flatMap((text) => next.texts.map((ending) => text + ending));
      continue;
    }
    parts.push(wordsOf({ texts }), "words" in next ? next.words : undefined);
    texts = "texts" in next ? next.texts : [""];
  }
  const last = { texts: texts.map((text) => text + after) };
  return parts.length === 0 ? last : { words: allOf([...parts, wordsOf(last)]) };
}

function either(alternatives: readonly Known[]): Known {
  if (alternatives.length <= 1) return alternatives[0] ?? NOTHING;
  if (alternatives.every((each) => "texts" in each)) return { texts: alternatives.flatMap(({ texts }) => texts) };
  return { words: oneOf(alternatives.map(wordsOf)) };
}

function wordsOf(known: Known): Requirement | undefined {
  return "words" in known ? known.words : oneOfPhrases(known.texts.map(wordsIn));
}

/** Phrases that go on alike share one choice of their first words, which keeps the requirement small. */
function oneOfPhrases(phrases: readonly (readonly string[])[]): Requirement | undefined {
  if (phrases.some(({ length }) => length === 0)) return undefined;
  const starts = [...groupBy(phrases, ([first]) => first)].map(([first, group]) => ({
    first,
    rest: oneOfPhrases(group.map((words) => words.slice(1))),
  }));
  const alike = [...groupBy(starts, ({ rest }) => JSON.stringify(rest)).values()];
  return oneOf(alike.map((group) => allOf([oneOf(group.map(({ first }) => first)), group[0]?.rest])));
}

function wordsIn(text: string): string[] {
  return text.split(" ").flatMap((part) => {
    const word = part.replaceAll(EDGE, "");
    if (word === "") return [];
    const before = part.startsWith(EDGE) && /^\w/.test(word) ? EDGE : "";
    const after = part.endsWith(EDGE) && /\w$/.test(word) ? EDGE : "";
    return before + word + after;
  });
}
