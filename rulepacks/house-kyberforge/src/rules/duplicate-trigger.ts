import { isEnglish } from "@skillcheck/analysis";
import { defineRule, listed, quote, spanning, type Passage } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { stemsOf } from "../words.js";

const QUOTED = /["“][^"“”]{2,120}["”]|(?<!\w)['‘][^'‘’]{2,120}['’](?!\w)/;
const TRIGGER_LIST = /\b(?:triggers?(?: on| include| phrases| words)?:|triggers (?:on|include)) (?<list>[^.]{1,600})/i;
/** What comes before a quotation that is no trigger: a negation, or the bracket of a call in code. */
const NO_TRIGGER = /(?:\b(?:not|never|without|skip)\b|n['’]{1,2}t\b)[^.;]*$|\w\($/i;
const MIN_REPEATS = 2;

export const duplicateTrigger = defineRule({
  name: "duplicate-trigger",
  severity: "error",
  summary: "The description states each trigger once.",
  why: "A model matches meaning, so quoting a request that the description has already put in its own words adds length and no reach.",
  help: "Keep either the list of tasks or the quoted requests, whichever routes better.",
  ...houseStyle("description"),
  messages: {
    repeated: ({ phrases }: { phrases: readonly string[] }) =>
      `${listed(phrases.slice(0, 3).map((phrase) => quote(phrase.replace(/^["“'‘]|,?["”'’]$/g, ""), 40)))} repeat what the description has already said.`,
  },
  check({ skill: { description }, report }) {
    if (!description || !isEnglish(description.text)) return;
    const phrasings = phrasingsIn(description);
    const [first, last] = [phrasings[0], phrasings.at(-1)];
    if (!first || !last) return;
    const stated = new Set(stemsOf(description.text.split(first.text, 1)[0] ?? ""));
    const repeats = phrasings.filter(({ text }) => isRepeat(stemsOf(text), stated));
    const byVerb = new Map(repeats.map(({ text }) => [stemsOf(text)[0], text]));
    if (byVerb.size >= MIN_REPEATS && repeats.length * 2 >= phrasings.length) {
      report("repeated", spanning(first, last), { phrases: [...byVerb.values()] });
    }
  },
  examples: {
    valid: [
      { title: "Quoted requests alone", description: 'Use when the user says "print the tides" or "plot the tides".' },
      {
        title: "Requests that are ruled out",
        description: 'Prints and plots tides. Not for "print maps" or "plot wind".',
      },
      {
        title: "Requests in other words",
        description: 'Use to print or plot tides, or on "can we sail?" and "is the causeway dry?".',
      },
    ],
    invalid: [
      {
        title: "The same verbs in quotes",
        description: 'Use when printing or plotting tides, as in "print the tides" or "plot this week".',
        marks: '"print the tides" or "plot this week"',
      },
      {
        title: "The same verbs in a list",
        description: "Compares and exports tide tables. Triggers on compare tables, export tides.",
        marks: "compare tables, export tides",
      },
    ],
  },
});

/** The requests that a description gives in the user's words. */
function phrasingsIn(description: Passage): Passage[] {
  const quoted = description.findAll(QUOTED).filter(({ before }) => !NO_TRIGGER.test(before.replace(/"[^"]*"/g, "")));
  if (quoted.length > 0) return quoted;
  const items =
    description
      .find(TRIGGER_LIST)
      ?.group("list")
      ?.findAll(/[^,;]+/) ?? [];
  return items.map((item) => item.trim());
}

/** A request is a repeat if its verb, and at least half of its words, came earlier. */
function isRepeat(stems: readonly string[], stated: ReadonlySet<string>): boolean {
  return stated.has(stems[0] ?? "") && stems.filter((stem) => stated.has(stem)).length * 2 >= stems.length;
}
