import { definePatterns } from "@skillcheck/analysis";
import { cachedView, type Match, type Passage, type Skill } from "@skillcheck/core";

export interface Target {
  readonly name: string;
  readonly written: Passage;
  /** A `word` could be any tool or noun, so it is a target only if it resolves. */
  readonly notation: "slash" | "arrow" | "prose" | "word";
}

/** A sentence that says what a skill is not for, or where such a request belongs. */
export interface Boundary {
  readonly sentence: Passage;
  readonly targets: readonly Target[];
}

const EXCLUSION = definePatterns({
  "do not use": {
    pattern: /\b(?:do not|don['’]t|never|should not|must not)(?: be)? (?:use|used|invoke|trigger|activate|load)\b/i,
    example: "Do not use for wind.",
  },
  "not for": {
    pattern: /\bnot (?:intended |meant |suitable |to be used )?(?:for|when|if)\b/i,
    example: "It is not meant for wind.",
  },
  "a clause that opens with a refusal": {
    pattern: /\b(?<=^|[;(—] ?)(?:not|skip|avoid|excludes?|never for|does not|doesn['’]t)\b/i,
    example: "Prints tides; excludes wind.",
  },
  "out of scope": { pattern: /\bout of scope\b/i, example: "Wind is out of scope." },
});
const REDIRECTION = definePatterns({
  instead: { pattern: /\binstead\b(?! of)/i, example: "Use sea-weather instead." },
  "for that, use": {
    pattern: /\b(?<=^|; )(?:for|to|if)\b[^;]{1,200}?(?:\b(?:use|see|try|prefer)\b|->|→)/i,
    example: "For wind, see sea-weather.",
  },
  "use a command": {
    pattern:
      /\b(?<!to )(?:use|see|see also|prefer|(?:go(?:es)?|defer|belongs?) to|(?:handled|covered|owned) by) `?\/[a-z]/i,
    example: "Wind is handled by /sea-weather.",
  },
});
/** All of a sentence such as "Wind -> sea-weather." As the first, it would say what the skill converts. */
const BARE_ROUTE = /^(?:[\w-]+ ){1,4}(?:->|→) `?\/?[a-z\d]+(?:-[a-z\d]+)+`?\.?$/;
const FOLLOW_UP = /^(?:(?:use|see|run|try|prefer)\b(?! (?:when|this|it|for|if))|that(?:['’]s| is)\b)|->|→/i;

const NAME = /(?<![\w/.:~$@<-])`?(?<slash>\/)?(?<name>[a-z][a-z\d]*(?:[-:][a-z\d]+){0,12})(?![\w/-]|\.\w)`?/;
const AFTER_ARROW = /(?:->|→|=>) ?(?:(?:use|see) )?(?:the )?$/;
const AFTER_ROUTING_VERB =
  /(?<!(?:not|n['’]t|never|\bto) )\b(?:use|see|see also|run|try|prefer|invoke|(?:defer|belongs?|go(?:es)?|switch|route|hand off) to|(?:handled|covered|owned) by|that(?:['’]s| is)) (?:the )?$/i;
const BETWEEN_TARGETS = /^(?: skill)?(?:,|,? or|,? and) (?:the )?$/;
const ENDS_A_TARGET =
  /^(?:\s*(?:$|[.,;:()—–])| --? | (?:instead|directly|for|or|and|if|when|which|to|handles|covers|does|skills?|agent|command|workflow)\b)/;
/** The rest of "third-party and open-source tools". */
const MORE_ADJECTIVES = /^,? (?:or|and) \w+-[\w-]+ (?!instead|directly|for|skill|agent|command)\w/;
const SYSTEM_FOLDER = /^(?:tmp|etc|usr|var|opt|home|dev|proc|bin|mnt|api)$/;
const BEFORE_PATH = /\b(?:in|under|inside|at|on|from|GET|POST|PUT|DELETE) $/;
const AFTER_PATH = /^ (?:endpoints?|routes?|paths?|folders?|director(?:y|ies)|pages?|urls?|flags?)\b/i;

/** The boundaries in a skill's description and `when_to_use`. */
export const boundariesOf = cachedView((skill: Skill): Boundary[] => {
  const sentences = [skill.description, skill.field("when_to_use")?.passage].flatMap((text) => text?.sentences() ?? []);
  const boundaries: Boundary[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const followsOne = index > 0 && boundaries.at(-1)?.sentence === sentences[index - 1];
    const exclusion = EXCLUSION.find(sentence);
    const redirects =
      REDIRECTION.test(sentence.text) ||
      (index > 0 && BARE_ROUTE.test(sentence.text)) ||
      (followsOne && FOLLOW_UP.test(sentence.text));
    if (!exclusion && !redirects) continue;
    const targets = targetsIn(sentence).filter(
      ({ written }) => redirects || written.at.start >= (exclusion?.at.start ?? 0),
    );
    if (exclusion || targets.length > 0) boundaries.push({ sentence, targets });
  }
  return boundaries;
});

function targetsIn(sentence: Passage): Target[] {
  const targets: Target[] = [];
  let listed: { match: Match; lead: Lead } | undefined;
  for (const match of sentence.findAll(NAME)) {
    const name = match.groups["name"] ?? "";
    if (/^(?:the|or|and|skill|use|see|it|this|that|a|an|instead)$/.test(name)) continue;
    const gap = listed?.match.after.split(match.text, 1)[0] ?? "";
    const lead = leadOf(match) ?? (BETWEEN_TARGETS.test(gap) ? listed?.lead : undefined);
    const notation = notationOf(match, lead, lead !== undefined && leadOf(match) === undefined);
    listed = notation && { match, lead: lead ?? "verb" };
    if (notation) targets.push({ name, written: match, notation });
  }
  return targets;
}

type Lead = "arrow" | "verb";

function leadOf({ before }: Match): Lead | undefined {
  const near = before.slice(-40);
  // In "a -> b -> c" the arrows are steps.
  if (AFTER_ARROW.test(near)) return /(?:->|→) ?[\w-]+ ?(?:->|→) ?$/.test(near) ? undefined : "arrow";
  return AFTER_ROUTING_VERB.test(near) ? "verb" : undefined;
}

function notationOf(match: Match, lead: Lead | undefined, isListed: boolean): Target["notation"] | undefined {
  const { text, groups, before, after } = match;
  const name = groups["name"] ?? "";
  if (groups["slash"]) {
    const isPath = AFTER_PATH.test(after) || (!lead && (SYSTEM_FOLDER.test(name) || BEFORE_PATH.test(before)));
    return isPath || /[^\s(["'>→]$/.test(before) ? undefined : "slash";
  }
  if (!lead || !ENDS_A_TARGET.test(after) || MORE_ADJECTIVES.test(after)) return undefined;
  const looksLikeName = /[-:`]/.test(text) || /^ skill\b/.test(after);
  if (lead === "arrow" && (looksLikeName || !isListed)) return "arrow";
  return looksLikeName && !/^(?:other|another|different|dedicated|separate|relevant)$/.test(name) ? "prose" : "word";
}
