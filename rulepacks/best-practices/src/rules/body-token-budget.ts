import { defineRule, figure, option } from "@skillcheck/core";
import { isWellOver, TOKEN_BUDGET } from "../body-size.js";
import { SPECIFICATION } from "../sources.js";

export const bodyTokenBudget = defineRule({
  name: "body-token-budget",
  severity: "warning",
  summary: "The body has at most about 5,000 tokens.",
  why: "The specification recommends this limit, and when Claude Code compacts a conversation it keeps only a skill's first 5,000 tokens. The count is an estimate: characters divided by four. So up to a tenth over the budget is only a suggestion.",
  help: "Move what only some uses need to files in references/, and say when to read each.",
  source: SPECIFICATION,
  covers: ["R5.2"],
  needs: "text",
  options: { maxTokens: option.count(TOKEN_BUDGET, "The most tokens that a body may have, by the estimate.") },
  messages: {
    heavy: ({ tokens, maxTokens }: { tokens: number; maxTokens: number }) => ({
      message: `The body has about ${figure(tokens)} tokens. The budget is ${figure(maxTokens)}.`,
      severity: isWellOver(tokens, maxTokens) ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, options: { maxTokens }, report }) {
    const { tokens } = skill.body.counts;
    if (tokens > maxTokens) report("heavy", skill.at, { tokens, maxTokens }, { figure: tokens });
  },
  examples: {
    valid: [{ title: "At the budget", body: "List tides.\n", options: { maxTokens: 3 } }],
    invalid: [
      { title: "Over it", body: "List the tides.\n", options: { maxTokens: 3 }, marks: "", says: "about 4 tokens" },
      {
        title: "Barely over it",
        body: "List the tides of Leith, Oban and Ullapool.\n",
        options: { maxTokens: 10 },
        marks: "",
        severity: "suggestion",
      },
    ],
  },
});
