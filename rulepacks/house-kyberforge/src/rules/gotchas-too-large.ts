import { countsOf, defineRule, option } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { gotchasOf } from "../gotchas.js";

export const gotchasTooLarge = defineRule({
  name: "gotchas-too-large",
  severity: "suggestion",
  summary: "A Gotchas section is at most a quarter of the body.",
  why: "Where warnings take up much of a skill, they are doing work that the steps should do. The share is counted in words.",
  help: "Shorten each entry to the surprising fact, and move procedure into the steps.",
  ...houseStyle("body-discipline"),
  needs: "text",
  options: { maxShare: option.share(0.25, "The largest share of the body's words that the section may have.") },
  messages: {
    large: ({ percent, maxShare }: { percent: number; maxShare: number }) =>
      `The Gotchas section is ${percent}% of the body; the house limit is ${Math.round(maxShare * 100)}%.`,
  },
  check({ skill: { body }, options: { maxShare }, report }) {
    for (const { section } of gotchasOf(body)) {
      const share = countsOf(section.content.text).words / body.counts.words;
      const percent = Math.ceil(share * 100);
      if (share > maxShare) report("large", section, { percent, maxShare }, { figure: percent });
    }
  },
  examples: {
    valid: [
      { title: "One short entry", more: "## Gotchas\n\n- Times are UTC." },
      { title: "A skill that is about gotchas", body: "# Tide gotchas\n\nTimes are UTC, and heights are in feet." },
    ],
    invalid: [
      { title: "Half of the body", more: `## Gotchas\n\n${"Times are UTC. ".repeat(12)}`, marks: "## Gotchas" },
    ],
  },
});
