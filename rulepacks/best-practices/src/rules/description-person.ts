import { definePatterns, isQuoted } from "@skillcheck/analysis";
import { defineRule, quote, type Match } from "@skillcheck/core";
import { englishDescription, isChosenByAgent } from "../descriptions.js";
import { AUTHORING_GUIDE } from "../sources.js";

const SPEAKER = definePatterns({
  "I or we": {
    pattern: /\b(?:I|[Ww]e)(?:['’](?:ll|m|re)| (?!(?:need|want|have|had|was|were|got|and|or)\b)[a-z]{2,})\b(?!['’]t)/,
    example: ["I print tides.", "We'll print tides."],
  },
  you: {
    pattern: /\b[Yy]ou(?:['’]ll| (?:can|could|may|will|get|are an?))\b(?!['’]t)/,
    example: "You can print tides.",
  },
  me: { pattern: /\b(?:[Ll]et|[Uu]se|[Aa]sk) me\b/, example: "Ask me for tides." },
  "my job": { pattern: /\b(?:My|Our) (?:job|role|goal|purpose|task|skill|tool)\b/, example: "My job is tides." },
});
/** What may lead up to a main clause's subject. */
const MAIN_CLAUSE =
  /^(?:|.*\b(?:with|using|in) (?:this|it)(?: skill| tool)?,? |(?:then|now|here|also|hi|hello),? |.*[,;–—] ?(?:and |then )?|.* and )$/is;
/** After these, "I" and "you" are the user or the agent, in an account of when to use the skill. */
const OCCASION =
  /\b(?:when(?:ever)?|if|before|after|once|while|unless|until|so|says?|asks?|like|such as|triggers?|phrases?|e\.g)\b/i;

function isSubject(match: Match): boolean {
  const lead = match.before.split(/(?<!e\.g)[.!?]\s+/).at(-1) ?? "";
  return MAIN_CLAUSE.test(lead) && !OCCASION.test(lead) && !isQuoted(match);
}

/** After the opening sentence, "you will" briefs the agent and "we" is the team. Neither is the skill offering itself. */
const isAside = ({ text, before }: Match): boolean =>
  /[.!?]\s/.test(before) && /^(?:you will|you['’]ll|we (?!can|provide|offer|help))/i.test(text);

export const descriptionPerson = defineRule({
  name: "description-person",
  severity: "warning",
  summary: "The description speaks of the skill in the third person, or in the imperative.",
  why: 'The description becomes part of the agent\'s own prompt, where it is unclear who "I" is and who "you" are. For a skill that only the user may start, it is a suggestion. So is a later sentence that briefs the agent or speaks of the team.',
  help: 'Make the skill the subject: "Prints tide times", not "I can print tide times".',
  source: AUTHORING_GUIDE,
  covers: ["R2.4"],
  appliesTo: ["skill", "command"],
  messages: {
    person: ({ words, isMild }: { words: string; isMild: boolean }) => ({
      message: `The description is in the ${/^you/i.test(words) ? "second" : "first"} person: ${quote(words)}.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    const description = englishDescription(skill);
    const subject = description && SPEAKER.findAll(description).find(isSubject);
    if (subject)
      report("person", subject, { words: subject.text, isMild: !isChosenByAgent(skill) || isAside(subject) });
  },
  examples: {
    valid: [
      {
        title: '"You" in a trigger',
        description: "Prints tides. Use when you have a harbour and you can name the day.",
      },
      { title: "A quoted request", description: 'Prints tides. Answers "Ebb yet? I sail at noon".' },
      { title: "An order to the agent", description: "You must use this before planning a crossing." },
      { title: "A numeral and an abbreviation", description: "Prints Phase I tide times with little I/O." },
    ],
    invalid: [
      { title: "I", description: "I can print tide times.", marks: "I can", says: "first person" },
      {
        title: "A skill that only the user starts",
        description: "I can print tide times.",
        fields: "disable-model-invocation: true",
        marks: "I can",
        severity: "suggestion",
      },
      { title: "We", description: "Tide times for harbours. We provide them daily.", marks: "We provide" },
      {
        title: "You",
        description: "With this skill you can print tide times.",
        marks: "you can",
        says: "second person",
      },
      {
        title: "A briefing",
        description: "Plans a crossing. You will pick the hour.",
        marks: "You will",
        severity: "suggestion",
      },
      { title: "A promise", description: "Name a harbour and I'll print its tides.", marks: "I'll" },
    ],
  },
});
