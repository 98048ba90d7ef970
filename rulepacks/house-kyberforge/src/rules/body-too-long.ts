import { defineRule, figure, option, type Counts } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { overrunOf, type Overrun } from "../tiers.js";

/** This rule supersedes the rules on lines and tokens, so it must fail their rows of the compliance report itself. */
function criteriaFailedBy({ lines, tokens }: Counts): string[] {
  return [...(lines > 500 ? ["R5.1"] : []), ...(tokens > 5000 ? ["R5.2"] : [])];
}

export const bodyTooLong = defineRule({
  name: "body-too-long",
  severity: "error",
  summary: "The body is at most 600 words long, and never over 900.",
  why: "The whole body is loaded each time the skill is used, and competes with the user's task for attention. Words are whatever blanks separate, code included; the frontmatter is not counted.",
  help: "Cut what the agent already knows, and move what only some requests need into references/.",
  ...houseStyle("body-discipline"),
  needs: "text",
  supersedes: ["best-practices/body-too-long", "best-practices/body-token-budget"],
  options: {
    target: option.count(600, "More words than this are a suggestion."),
    max: option.count(900, "More words than this are an error."),
  },
  messages: {
    long: ({ size, limit, severity }: Overrun) => ({
      message: `The body has ${figure(size)} words, ${figure(size - limit)} over the house ${severity === "error" ? "limit" : "target"} of ${figure(limit)}.`,
      severity,
    }),
  },
  check({ skill, options, report }) {
    const { counts } = skill.body;
    const overrun = overrunOf(counts.words, options);
    if (overrun) report("long", skill.at, overrun, { figure: overrun.size, covers: criteriaFailedBy(counts) });
  },
  examples: {
    valid: [{ title: "600 words", body: "tide ".repeat(600) }],
    invalid: [
      { title: "900 words", body: "tide ".repeat(900), marks: "", severity: "suggestion" },
      { title: "901 words", body: "tide ".repeat(901), marks: "", says: "901 words" },
    ],
  },
});
