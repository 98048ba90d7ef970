import { defineRule, isFieldInReadme, nearMiss, readerOfField, type Skill } from "@skillcheck/core";
import { isLikelyLoaded } from "../audience.js";
import { booleanOf } from "../field-values.js";
import { BUILT_IN_AGENTS } from "../fields.js";
import { SKILLS_DOCS } from "../sources.js";

/** Whether the skill's repository gives the field a meaning of its own, and knows no `context`. */
function isOwnLabel(skill: Skill, key: string): boolean {
  const isKnown = (each: string): boolean => isFieldInReadme(skill, each) || readerOfField(skill, each) !== undefined;
  return isKnown(key) && !isKnown("context");
}

/** Whether the name may be an agent's: a built-in one, a plugin's as `plugin:name`, or one of a folder beside `skills`. */
const mayNameAgent = (skill: Skill, name: string): boolean =>
  nearMiss(name, BUILT_IN_AGENTS) !== undefined ||
  /^[\w-]+:[\w:-]+$/.test(name) ||
  ["../agents", "../../agents"].some((folder) => skill.resolve(folder).status !== "missing");

export const agentWithoutFork = defineRule({
  name: "agent-without-fork",
  severity: "warning",
  summary: "agent and background come with context: fork.",
  why: "They describe the sub-agent of a fork. Without one the skill runs in the conversation, with all of its tools. It is a suggestion for a skill that Claude Code is unlikely to load, where the repository's README or one of its programs has its own use for the field, and where the project defines no agents and the value names none of Claude Code's, so that it may be a label.",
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
    if (!idle) return;
    const isMild =
      !isLikelyLoaded(skill) ||
      isOwnLabel(skill, idle.key) ||
      (!background && !mayNameAgent(skill, idle.passage?.text ?? ""));
    report("idle", idle.keyAt, { key: idle.key, isMild });
  },
  examples: {
    valid: [{ title: "An agent for a fork", fields: "context: fork\nagent: Explore" }],
    invalid: [
      { title: "An agent alone", fields: "agent: Explore", marks: "agent" },
      { title: "An agent that runs inline", fields: "context: inline\nagent: Explore", marks: "agent" },
      {
        title: "A label that the repository's README describes",
        fields: "agent: Plan",
        files: { "../../README.md": "In the frontmatter, `agent` names the crew member who does the work." },
        marks: "agent",
        severity: "suggestion",
      },
      { title: "A name that no agent has", fields: "agent: harbour-crew", marks: "agent", severity: "suggestion" },
      {
        title: "The project's own agent",
        path: ".claude/skills/tide-table/SKILL.md",
        fields: "agent: pilot",
        files: { "../../agents/crew/pilot.md": "Steer." },
        marks: "agent",
        severity: "warning",
      },
      { title: "background alone", fields: "background: true", marks: "background" },
    ],
  },
});
