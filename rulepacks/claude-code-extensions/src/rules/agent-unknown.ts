import { defineRule, nearMiss, quote, type Skill } from "@skillcheck/core";
import { BUILT_IN_AGENTS } from "../fields.js";
import { SKILLS_DOCS } from "../sources.js";

export const agentUnknown = defineRule({
  name: "agent-unknown",
  severity: "warning",
  summary: "agent is not a slip for one of the built-in agents.",
  why: "Names are matched exactly, so the fork does not get the agent that was meant. Any name that is no near miss is taken for a custom agent.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    misspelt: ({ name, meant }: { name: string; meant: string }) => ({
      message: `${quote(name)} is not a built-in agent.`,
      help: `Did you mean ${meant}?`,
    }),
  },
  check({ skill, report }) {
    const agent = skill.field("agent")?.passage;
    if (!agent || BUILT_IN_AGENTS.includes(agent.text)) return;
    const meant = nearMiss(agent.text, BUILT_IN_AGENTS);
    if (meant && !isDefinedNearby(skill, agent.text)) report("misspelt", agent, { name: agent.text, meant });
  },
  examples: {
    valid: [
      { title: "A custom agent", fields: "context: fork\nagent: harbour-master" },
      {
        title: "A custom agent with a similar name",
        path: ".claude/skills/tide-table/SKILL.md",
        fields: "context: fork\nagent: explorer",
        files: { "../../agents/explorer.md": "Explore the coast." },
      },
    ],
    invalid: [
      { title: "The wrong case", fields: "context: fork\nagent: explore", marks: "explore", says: "Explore" },
      { title: "A slip", fields: "context: fork\nagent: general_purpose", marks: "general_purpose" },
    ],
  },
});

/** `agents` lies beside `skills` and `commands`, in a project and in a plugin alike. */
function isDefinedNearby(skill: Skill, name: string): boolean {
  return ["..", "../.."].some((up) => skill.resolve(`${up}/agents/${name}.md`).status !== "missing");
}
