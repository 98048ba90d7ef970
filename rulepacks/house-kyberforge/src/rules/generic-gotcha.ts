import { definePatterns } from "@skillcheck/analysis";
import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { gotchaEntriesOf } from "../gotchas.js";

const PLATITUDE = definePatterns({
  "be careful": {
    pattern:
      /\b(?:be (?:careful|mindful|thorough|cautious|consistent|concise|clear)\b|take care\b|pay (?:close )?attention\b)/i,
    example: "Be careful.",
  },
  "follow good practice": {
    pattern: /\b(?:best practices?\b|common sense\b|good judge?ment\b|double-check\b)/i,
    example: "Use common sense.",
  },
  "do it properly": {
    pattern: /\b(?:appropriately|properly|carefully|thoroughly|gracefully)\W*$/i,
    example: "Close files properly.",
  },
  "handle errors": {
    pattern:
      /\b(?:handle|check for|consider|watch (?:out )?for) (?:all |any )?(?:errors|exceptions|edge cases|typos|mistakes|bugs)\b/i,
    example: "Consider all edge cases.",
  },
  "check your work": {
    pattern:
      /\b(?:test|review|check|verify|validate|save|document|back up) (?:all )?(?:your \w+|everything|(?:the |user )?(?:inputs?|outputs?|results?|changes|code|work)\b)/i,
    example: "Verify the output.",
  },
  "write tests, or read the docs": {
    pattern: /\b(?:(?:write|run|add) (?:the |unit )?tests\b|read the (?:docs|documentation|manual)\b)/i,
    example: "Read the manual.",
  },
  "keep it clean": {
    pattern:
      /\b(?:keep (?:it|things|(?:the |your )?code) (?:simple|clean|tidy|readable)\b|(?:meaningful|descriptive) (?:\w+ )?names\b)/i,
    example: "Keep the code simple.",
  },
});
/** Code, a figure, a proper name, a consequence or a second statement: something that could be news. */
const PARTICULAR =
  /[`\d]|[a-z,] [A-Z]|\b(?:because|since|otherwise|or else|silently|even (?:if|when|though)|despite|unlike|but|as it|so)\b|[.;—–] ?\w|: \w| --? /;
const LEAD = /^(?:[-*+]|\d+[.)])\s+(?:\*\*[^*]{1,40}(?::\*\*|\*\*:) )?/;
const MAX_LENGTH = 120;

export const genericGotcha = defineRule({
  name: "generic-gotcha",
  severity: "error",
  summary: "No Gotcha is a general tip.",
  why: "A Gotcha earns its place by correcting something that a capable agent would otherwise assume. Advice that fits any task corrects nothing.",
  help: "State the surprising fact and what follows from it, or delete the entry.",
  ...houseStyle("patterns"),
  needs: "text",
  messages: { generic: ({ text }: { text: string }) => `${quote(text)} is general advice, not a surprising fact.` },
  check({ skill, report }) {
    for (const entry of gotchaEntriesOf(skill.body).filter(({ text }) => text.length <= MAX_LENGTH)) {
      const text = entry.text.replace(LEAD, "");
      if (PLATITUDE.test(text) && !PARTICULAR.test(text)) report("generic", entry, { text });
    }
  },
  examples: {
    valid: [
      { title: "A fact", more: "## Gotchas\n\n- Heights are above chart datum, not above mean sea level." },
      {
        title: "A warning with its reason",
        more: "## Gotchas\n\n- Be careful in June: the feed stays in winter time.",
      },
      { title: "Advice elsewhere", more: "## Style\n\n- Be concise." },
    ],
    invalid: [
      "Always test your changes.",
      "Remember to handle errors.",
      "Be careful with dates.",
      "Make sure to follow best practices.",
      "Don't forget to validate user input.",
    ].map((tip) => ({ title: tip.slice(0, -1), more: `## Gotchas\n\n- ${tip}`, marks: `- ${tip}` })),
  },
});
