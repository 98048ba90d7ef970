import { isEnglish } from "@skillcheck/analysis";
import { defineRule, option, plural } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { sentencesOf } from "../guidance.js";
import { stemsOf } from "../words.js";

const MIN_PAIRS = 3;
/** A label, an aside or words for the agent to say: none of them instructs. */
const NO_INSTRUCTION = /^\(|(?::|["”])\*{0,2}$/;
const FILE_NAME = /(?<!\S)\S{1,100}\.\w{1,4}\b/g;

function wordPairsOf(text: string): string[] {
  const stems = stemsOf(text.replace(FILE_NAME, " file "));
  return stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`);
}

export const bodyRepeatsDescription = defineRule({
  name: "body-repeats-description",
  severity: "error",
  summary: "The body does not say again what the description says.",
  why: "By the time the body is loaded, the agent has read the description and chosen the skill. Saying it again costs words and changes nothing.",
  help: "Delete the repeat, and start with what to do.",
  ...houseStyle("body-discipline"),
  options: {
    minOverlap: option.share(0.75, "The share of a sentence's word pairs that the description must have too."),
  },
  messages: {
    repeat: ({ more }: { more: number }) =>
      `This sentence repeats the description${more > 0 ? `, like ${plural(more, "other")} below it` : ""}.`,
  },
  check({ skill: { description, body }, options: { minOverlap }, report }) {
    if (!description || !isEnglish(description.text)) return;
    const described = new Set(wordPairsOf(description.text));
    const [first, ...others] = sentencesOf(body).filter(({ text }) => {
      const pairs = NO_INSTRUCTION.test(text) ? [] : wordPairsOf(text);
      return (
        pairs.length >= MIN_PAIRS && pairs.filter((pair) => described.has(pair)).length >= pairs.length * minOverlap
      );
    });
    if (first) report("repeat", first, { more: others.length });
  },
  examples: {
    valid: [
      { title: "The same subject", more: "Print the tide times in the harbour's own zone, earliest first." },
      { title: "A label", more: "Print the tide times for the harbour:\n\n```sh\ntides dover\n```" },
      {
        title: "A file's name",
        description: "Use to keep sea-port-tide-notes.md.",
        more: "Open sea-port-tide-notes.md.",
      },
      { title: "A title", body: "# Print tide times for a harbour\n\nLook up the day." },
    ],
    invalid: [
      "This skill prints tide times for a harbour.",
      "Use it when the user asks when the tide turns, or how high it rises.",
    ].map((marks, index) => ({ title: index === 0 ? "The task" : "The trigger", more: marks, marks })),
  },
});
