import { defineRule, isFieldInReadme, readerOfField, type Skill } from "@skillcheck/core";
import { isLikelyLoaded } from "../audience.js";
import { booleanOf } from "../field-values.js";
import { SKILLS_DOCS } from "../sources.js";

/** Whether the skill's repository gives the field a meaning of its own, and knows no `context`. */
function isOwnLabel(skill: Skill, key: string): boolean {
  const isKnown = (each: string): boolean => isFieldInReadme(skill, each) || readerOfField(skill, each) !== undefined;
  return isKnown(key) && !isKnown("context");
}

export const agentWithoutFork = defineRule({
  name: "agent-without-fork",
  severity: "warning",
  summary: "agent and background come with context: fork.",
  why: "They describe the sub-agent of a fork. Without one the skill runs in the conversation, with all of its tools. It is a suggestion for a skill that Claude Code is unlikely to load, and where the repository's README or one of its programs has its own use for the field.",
  help: "Add context: fork, or remove the field.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    idle: ({ key, isMild }: { key: string; isMild: boolean }) => ({
      message: `${key} has no effect without context: fork.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    // Any other context is a fork, or is reported as a wrong value.
    const context = skill.field("context");
    if (context && context.passage?.text !== "inline") return;
    const [agent, background] = [skill.field("agent"), skill.field("background")];
    const idle = agent?.passage?.text ? agent : booleanOf(background) && background;
    if (idle)
      report("idle", idle.keyAt, { key: idle.key, isMild: !isLikelyLoaded(skill) || isOwnLabel(skill, idle.key) });
  },
  examples: {
    valid: [{ title: "An agent for a fork", fields: "context: fork\nagent: Explore" }],
    invalid: [
      { title: "An agent alone", fields: "agent: Explore", marks: "agent" },
      { title: "An agent that runs inline", fields: "context: inline\nagent: Explore", marks: "agent" },
      {
        title: "A label that the repository's README describes",
        fields: "agent: pilot",
        files: { "../../README.md": "In the frontmatter, `agent` names the crew member who does the work." },
        marks: "agent",
        severity: "suggestion",
      },
      { title: "background alone", fields: "background: true", marks: "background" },
    ],
  },
});
