import { RegExpParser, visitRegExpAST, type AST } from "@eslint-community/regexpp";

/**
 * Words of which every match holds at least one. They are in lower case, and hold no blank, so they are also found
 * where a phrase is wrapped or padded. `EDGE` before or after a word says that no letter, digit or `_` stands there.
 */
export type WordChoice = readonly string[];
export const EDGE = "\b";

/** What is known of a part of a pattern: every text that it can match, or else some choices that it requires. */
type Known = { readonly texts: readonly string[] } | { readonly choices: readonly WordChoice[] };

const NOTHING: Known = { choices: [] };
const EMPTY: Known = { texts: [""] };
const BLANK = `${EDGE} ${EDGE}`;
const MOST_TEXTS = 32;
const MOST_CHOICES = 6;
/** A further choice that is expected more often than this, per character, costs more to look for than it saves. */
const TOO_COMMON = 0.004;

const parser = new RegExpParser();

export interface PatternFacts {
  /** Rarest first. Each may spare a run the compiling of the pattern, which for a long one takes milliseconds. */
  readonly choices: readonly WordChoice[];
  /** How many of them are rare enough to look for in every file. */
  readonly forFiles: number;
  /** No part of it can match a line end, so whether it matches in a line does not depend on the other lines. */
  readonly isInLine: boolean;
}

export function factsOf(pattern: RegExp): PatternFacts {
  const choices = allChoicesOf(pattern);
  return { choices, forFiles: forFiles(choices).length, isInLine: choices.length > 0 && staysInLine(pattern) };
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

/** The choices that every match of a pattern meets, rarest first. None where the pattern holds no literal text. */
export function requiredWordsOf(pattern: RegExp): WordChoice[] {
  return forFiles(allChoicesOf(pattern));
}

const forFiles = (choices: readonly WordChoice[]): WordChoice[] =>
  choices.filter((choice, index) => index === 0 || frequencyOf(choice) < TOO_COMMON);

function allChoicesOf({ source, flags }: RegExp): WordChoice[] {
  const [unicode, unicodeSets] = [flags.includes("u"), flags.includes("v")];
  // Under `iu`, ASCII letters also match signs beyond ASCII, such as the kelvin sign.
  if (unicodeSets || (unicode && flags.includes("i"))) return [];
  const tree = parser.parsePattern(source, 0, source.length, { unicode });
  return rarest(choicesOf(read(tree)).map(withoutLonger));
}

/** Wherever `keys` stands, `key` is found. */
const withoutLonger = (choice: WordChoice): WordChoice =>
  choice.filter((word) => !choice.some((other) => other !== word && word.includes(other)));

function read(node: AST.Pattern | AST.Element | AST.CharacterClassElement): Known {
  switch (node.type) {
    case "Character":
      return characters(node.value, node.value);
    case "CharacterClassRange":
      return characters(node.min.value, node.max.value);
    case "CharacterSet":
      return node.kind === "space" && !node.negate ? { texts: [BLANK] } : NOTHING;
    case "CharacterClass":
      return node.negate ? NOTHING : either(node.elements.map(read));
    case "Assertion":
      return node.kind === "word" && !node.negate ? { texts: [EDGE] } : EMPTY;
    case "Quantifier":
      if (node.min > 0) return { choices: choicesOf(read(node.element)) };
      return node.max === 1 ? optional(read(node.element)) : NOTHING;
    case "Group":
    case "CapturingGroup":
    case "Pattern":
      return either(node.alternatives.map(({ elements }) => sequence(elements)));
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

function sequence(elements: readonly AST.Element[]): Known {
  const choices: WordChoice[] = [];
  let texts: readonly string[] = [""];
  let isWhole = true;
  for (const element of elements) {
    // Most elements are plain letters, so these take a short way.
    if (element.type === "Character" && isPlainAscii(element.value)) {
      const letter = String.fromCharCode(element.value).toLowerCase();
      texts = texts.map((text) => text + letter);
      continue;
    }
    const next = read(element);
    if ("texts" in next && texts.length * next.texts.length <= MOST_TEXTS) {
      texts = texts.flatMap((text) => next.texts.map((ending) => text + ending));
      continue;
    }
    isWhole = false;
    choices.push(...choicesOf({ texts }), ...("choices" in next ? next.choices : []));
    texts = "texts" in next ? next.texts : [""];
  }
  return isWhole ? { texts } : { choices: rarest([...choices, ...choicesOf({ texts })]) };
}

function either(alternatives: readonly Known[]): Known {
  if (alternatives.length <= 1) return alternatives[0] ?? NOTHING;
  if (alternatives.every((each) => "texts" in each)) return { texts: alternatives.flatMap(({ texts }) => texts) };
  return { choices: united(alternatives.map(choicesOf)) };
}

/** A match meets the choices of one alternative, so it meets a union that takes one choice from each alternative. */
function united(alternatives: readonly (readonly WordChoice[])[]): WordChoice[] {
  if (alternatives.some((choices) => choices.length === 0)) return [];
  const length = Math.max(...alternatives.map((choices) => choices.length));
  return Array.from({ length }, (_, rank) => [
    ...new Set(alternatives.flatMap((choices) => choices[rank] ?? choices[0] ?? [])),
  ]);
}

function choicesOf(known: Known): readonly WordChoice[] {
  if ("choices" in known) return known.choices;
  const phrases = known.texts.map(wordsIn);
  const byRarity = united(phrases.map((words) => rarest(words.map((word) => [word]))));
  if (phrases.length === 1 || byRarity.length === 0) return byRarity;
  // Phrases such as "do not tell" and "never warn" are better told by the words that stand at the same place in each.
  const inOrder = phrases.map((words) => words.map((word) => [word]));
  return rarest([...byRarity, ...united(inOrder), ...united(inOrder.map((choices) => choices.toReversed()))]);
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

function rarest(choices: WordChoice[]): WordChoice[] {
  if (choices.length <= 1) return choices;
  return choices
    .map((choice) => ({ choice, frequency: frequencyOf(choice) }))
    .sort((a, b) => a.frequency - b.frequency)
    .map(({ choice }) => choice)
    .filter((choice, index, all) => !all.slice(0, index).some((rarer) => rarer.every((word) => choice.includes(word))))
    .slice(0, MOST_CHOICES);
}

const RARE_SIGN = /\d\d|[@~^%&!?+;<\\\x80-\uFFFF]/;
const COMMONEST_WORDS = new Set(
  `the and for with this that from not you your are is it in to of on or if as at by be do an a all when
  use used user run file name skill code data text content description example`.split(/\s+/),
);

/** A rough guess of how often a text holds one of the words, per character. It affects only speed. */
function frequencyOf(choice: WordChoice): number {
  let sum = 0;
  for (const spelling of choice) {
    const word = spelling.replaceAll(EDGE, "");
    const byLength = 0.13 ** Math.min(word.length + (word === spelling ? 0 : 1), 5);
    sum += COMMONEST_WORDS.has(word) ? Math.max(TOO_COMMON, byLength) : RARE_SIGN.test(word) ? byLength / 50 : byLength;
  }
  return sum;
}
