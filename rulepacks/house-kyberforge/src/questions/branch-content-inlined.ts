import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { paragraphsOf } from "../guidance.js";

const BRANCH_TITLE =
  /^(?:if|when(?! (?:not )?to use)|for|option|path|case|mode|scenario)\b|\b(?:only|optional|advanced|troubleshooting)\b/i;
const CONDITION = /^\W{0,3}(?:if|when|in case|only (?:if|when|for))\b/i;

export const branchContentInlined = defineQuestion({
  name: "branch-content-inlined",
  severity: "suggestion",
  summary: "What only one branch needs is kept in references/.",
  question:
    "Is whatever these conditions guard short enough to stay in the body, rather than in a file that only that branch reads?",
  why: "Every request loads the body, including the parts that it will never reach.",
  help: "Move the branch into references/, and say when to read it.",
  ...houseStyle("body-discipline"),
  needs: "text",
  passages: ({ skill: { body } }) => [
    ...body.sections.filter(({ title }) => BRANCH_TITLE.test(title)).map(({ content }) => content.trim()),
    ...paragraphsOf(body).filter(({ passage }) => CONDITION.test(passage.text)),
  ],
  examples: {
    valid: [{ title: "No branches" }],
    invalid: [
      {
        title: "A branch",
        more: "If the port is on a river, add the delay from the mouth.",
        marks: "If the port is on a river, add the delay from the mouth.",
      },
    ],
  },
});
