import { defineRule } from "@skillcheck/core";
import { booleanOf } from "../field-values.js";
import { SKILLS_DOCS } from "../sources.js";

export const agentWithoutFork = defineRule({
  name: "agent-without-fork",
  severity: "warning",
  summary: "agent and background come with context: fork.",
  why: "They describe the sub-agent of a fork. Without one the skill runs in the conversation, with all of its tools.",
  help: "Add context: fork, or remove the field.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: { idle: ({ key }: { key: string }) => `${key} has no effect without context: fork.` },
  check({ skill, report }) {
    // Any other context is a fork, or is reported as a wrong value.
    const context = skill.field("context");
    if (context && context.passage?.text !== "inline") return;
    const [agent, background] = [skill.field("agent"), skill.field("background")];
    const idle = agent?.passage?.text ? agent : booleanOf(background) && background;
    if (idle) report("idle", idle.keyAt, { key: idle.key });
  },
  examples: {
    valid: [{ title: "An agent for a fork", fields: "context: fork\nagent: Explore" }],
    invalid: [
      { title: "An agent alone", fields: "agent: Explore", marks: "agent" },
      { title: "An agent that runs inline", fields: "context: inline\nagent: Explore", marks: "agent" },
      { title: "background alone", fields: "background: true", marks: "background" },
    ],
  },
});
