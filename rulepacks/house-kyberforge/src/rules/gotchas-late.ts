import { countsOf, defineRule, option, spanning } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { gotchasOf } from "../gotchas.js";

/** Enough words for a title and a short introduction. */
const OPENING_WORDS = 25;

export const gotchasLate = defineRule({
  name: "gotchas-late",
  severity: "suggestion",
  summary: "The Gotchas come near the top of the body.",
  why: "A warning helps only if it is read before the step that it concerns.",
  help: "Move the section above the steps.",
  ...houseStyle("body-discipline"),
  needs: "text",
  options: {
    maxShare: option.share(0.5, "The largest share of the body's other words that may come before the section."),
  },
  messages: {
    late: ({ percent }: { percent: number }) => `The Gotchas come after ${percent}% of the rest of the body.`,
  },
  check({ skill: { body }, options: { maxShare }, report }) {
    const section = gotchasOf(body)[0]?.section;
    if (!section) return;
    const before = countsOf(body.passage.within({ ...body.passage.at, end: section.at.start }).text).words;
    const others = body.counts.words - countsOf(body.passage.within(spanning(section, section.content)).text).words;
    if (before > OPENING_WORDS && before > others * maxShare) {
      report("late", section, { percent: Math.round((100 * before) / others) });
    }
  },
  examples: {
    valid: [
      {
        title: "Before the steps",
        body: "# Tides\n\n## Gotchas\n\n- Times are UTC.\n\n## Steps\n\n1. Look up the day.",
      },
    ],
    invalid: [{ title: "After the steps", more: "## Gotchas\n\n- Times are UTC.", marks: "## Gotchas", says: "100%" }],
  },
});
