import { cachedView, type Markdown, type MarkdownNode, type Passage, type Prose, type Skill } from "@skillcheck/core";
import { definePatterns, pattern } from "../patterns/index.js";
import { proseFor } from "./prose.js";

const WAYS = /ways|options|approaches|libraries|tools|methods/;
const SENTENCE_START = /(?<=^|[.!] )/;
const OFFERS = definePatterns({
  "you can use": {
    pattern:
      /\byou (?:can|could|may|might) (?:also )?(?:use|try|choose|pick|go with|\w+ (?:it|this|them) (?:with|using|via))\b/i,
    example: ["You can use a chart.", "You could draw it with a pen."],
  },
  "use either": {
    pattern: /\b(?:use|try|pick|choose) (?:either|any of|whichever)\b/i,
    example: "Pick whichever you have.",
  },
  "feel free": { pattern: /\bfeel free to use\b/i, example: "Feel free to use a chart." },
  "use one of": { pattern: pattern`${SENTENCE_START}(?:use|try) one of\b`, example: "Try one of these." },
  "use this, or that": { pattern: pattern`${SENTENCE_START}use(?= [^\s,]{1,40}, or )`, example: "Use ink, or chalk." },
  "any of these works": {
    pattern: pattern`${SENTENCE_START}any of\b(?=[^.]{1,100} (?:works?|will do)\b)`,
    example: "Any of these will do.",
  },
  "options are": { pattern: pattern`${SENTENCE_START}options (?:are|include)\b`, example: "Options include ink." },
  "choose one of these ways": {
    pattern: pattern`${SENTENCE_START}(?:choose|pick|select) (?:(?:one of|from|among|between) (?:the |these )?(?:\w+ ){0,2}${WAYS}|an? (?:\w+ )?(?:approach|library|tool|method)|one(?: of (?:these|the following))?)(?=:| (?:to|for) [^.:]{1,60}:)`,
    example: ["Choose one of the following libraries:", "Pick a tool to draw it:", "Pick one:"],
  },
  "a label over ways": {
    pattern: pattern`^(?:(?:available|possible|some|your) ${WAYS}|(?:options|ways|approaches|alternatives) (?:for|to) [^.:]{1,60}|options|alternatives|approaches)(?=:$)`,
    example: ["Possible approaches:", "Options for drawing it:", "Options:"],
  },
  "it can be done with": {
    pattern: /\b(?:can|may) be \w+ (?:with|using|via) (?:any|one) of\b/i,
    example: "It can be drawn with any of these.",
  },
  "there are several ways": {
    pattern: pattern`\b(?:there are (?:a )?\w+ ${WAYS}|(?:several|many|multiple) ${WAYS} (?:exist|are available|work))\b`,
    example: ["There are three ways.", "Many tools exist."],
  },
});
const GUIDANCE =
  /\b(?:default|prefer|recommend|best|first|start with|unless|otherwise|if\b|when\b|depend|based on|fall ?back|ask|according to|like\b|such as|match)/i;
/** An entry that says what it is for, or that explains itself, gives a way to choose. */
const EXPLAINS_ENTRY = /\bfor\b|: | [-–—] |\(/;

const ENTRY_LABEL = /^\s{0,8}(?:[-*+]|\d+[.)]) (?:\**option \w\**[:.)]\** )?/gim;
/** A command's flag, or an answer for the user to pick. */
const NO_WAY = /^`?--?[a-z]|^\W{0,2}(?:"|[A-Z]\)|(?:Yes|No|Other|Cancel|Skip)\b)/m;

/** Where the body offers three or more ways to do one thing, and says nothing of which to take. */
export const findOptionsWithoutDefault: (skill: Skill) => readonly Passage[] = cachedView((skill: Skill) =>
  proseFor([OFFERS], skill, skill.main)
    .filter(offersWithoutGuidance)
    .flatMap((prose) => {
      const offer = prose.passage.sentences().find((sentence) => OFFERS.test(sentence.text));
      if (!offer) return [];
      const leadsIn = /:$|\b(?:these|the following)(?: \w+)?\.$/.test(offer.text);
      const choices = leadsIn ? choicesBelow(skill.body, prose) : choicesIn(offer);
      return choices >= 3 ? [prose.source.within(offer)] : [];
    }),
);

function offersWithoutGuidance({ node, passage: { text } }: Prose): boolean {
  return node.type === "paragraph" && OFFERS.test(text) && !GUIDANCE.test(text);
}

function choicesIn(sentence: Passage): number {
  const offered = sentence.text.slice((OFFERS.find(sentence)?.at.start ?? 0) - sentence.at.start);
  const [first = "", ...rest] = offered.split(/,? (?:or|and) |, /);
  // In "use it to add, change or remove", the list is of purposes.
  const listsPurposes = /\b(?:to|for) \w+$/.test(first) && !/(?:free to|ways to) \w+$/.test(first);
  const isChoice = /\bor\b|^options/i.test(offered) && rest.every((choice) => choice.split(" ").length <= 5);
  return isChoice && !listsPurposes ? rest.length + 1 : 0;
}

const listsByLeadIn = cachedView((body: Markdown) => {
  const lists = new Map<MarkdownNode, MarkdownNode<"list">>();
  for (const parent of new Set(body.nodes("list").map((list) => body.parentOf(list)))) {
    parent?.children.forEach((node, index, siblings) => {
      const leadIn = siblings[index - 1];
      if (node.type === "list" && leadIn) lists.set(leadIn, node);
    });
  }
  return lists;
});

function choicesBelow(body: Markdown, { node }: Prose): number {
  const list = listsByLeadIn(body).get(node);
  if (!list) return 0;
  const { text } = body.passageOf(list);
  const entries = text.replace(ENTRY_LABEL, "");
  return GUIDANCE.test(text) || EXPLAINS_ENTRY.test(entries) || NO_WAY.test(entries) ? 0 : list.children.length;
}
