import { cachedView, defineRule, escapeRegExp, quote } from "@skillcheck/core";
import { policySetting, SOURCE } from "../policy.js";

const settings = { policy: { bannedPhrases: ["Project Kraken", "ebb"] } };

export const bannedPhrase = defineRule({
  name: "banned-phrase",
  severity: "error",
  summary: "No file of the skill holds one of `policy.bannedPhrases`.",
  why: "Code names and retired terms spread by being copied. A string matches whole words in any case, also across a line break; a regular expression matches as it is written.",
  help: "Reword it.",
  source: SOURCE,
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: { banned: ({ phrase }: { phrase: string }) => `The policy bans ${quote(phrase)}.` },
  check({ skill, setting, report }) {
    const phrases = setting(policySetting).bannedPhrases;
    if (!phrases?.length) return;
    for (const { passage } of skill.files.filter(({ content }) => !content.isBinary)) {
      const matches = patternsOf(phrases).flatMap((pattern) => passage.findAll(pattern));
      for (const match of matches.filter(({ text }) => text !== "")) report("banned", match, { phrase: match.text });
    }
  },
  examples: {
    valid: [{ title: "A part of another word", settings, more: "Count the pebbles." }],
    invalid: [
      { title: "Across a line break", settings, more: "Ask the people of project\nkraken.", marks: "project\nkraken" },
      {
        title: "A pattern, in a script",
        settings: { policy: { bannedPhrases: [/SEA-\d+/] } },
        files: { "scripts/tides.py": "# see SEA-12" },
        marks: "SEA-12",
      },
    ],
  },
});

const patternsOf = cachedView((phrases: readonly (string | RegExp)[]) =>
  phrases.map((phrase) => {
    if (typeof phrase !== "string") return phrase;
    const words = escapeRegExp(phrase.trim()).replace(/\s+/g, String.raw`\s+`);
    // Languages such as Chinese have no spaces between words, so `\b` is added only beside ASCII letters and digits.
    return new RegExp(words.replace(/^(?=\w)|(?<=\w)$/g, String.raw`\b`), "i");
  }),
);
