import type { FieldDeclaration } from "@skillcheck/core";

/** In ascending order. */
export const EFFORT_LEVELS = ["low", "medium", "high", "xhigh", "max"] as const;

export const BUILT_IN_AGENTS = ["Explore", "Plan", "general-purpose"];

export const fields: Readonly<Record<string, FieldDeclaration>> = {
  name: { forms: ["string"], description: "What the skill is called. By default, its folder's name." },
  description: { forms: ["string"], description: "What the skill does and when to use it. Claude chooses by this." },
  when_to_use: {
    forms: ["string"],
    description: "Further triggers and example requests. With the description, up to 1,536 characters are listed.",
  },
  "argument-hint": {
    forms: ["string"],
    description: 'What to type after the command, shown during completion. Quote it: "[issue] [format]".',
  },
  arguments: {
    forms: ["string", "list"],
    description: "Names for the arguments, in order. The body takes each one as $name.",
  },
  "disable-model-invocation": {
    forms: ["boolean"],
    description: "With true, only the user can invoke the skill, and its description stays out of the context.",
  },
  "user-invocable": {
    forms: ["boolean"],
    description: "With false, the skill leaves the / menu and only Claude can invoke it.",
  },
  "allowed-tools": {
    forms: ["string", "comma-separated", "list"],
    description: "The tools that run without a permission prompt in the invoking turn. It restricts nothing.",
  },
  "disallowed-tools": {
    forms: ["string", "comma-separated", "list"],
    description: "The tools that Claude loses until the user's next message.",
  },
  model: { forms: ["string"], description: "The model for the skill's turn: whatever /model takes, or inherit." },
  effort: {
    forms: ["string"],
    values: EFFORT_LEVELS,
    description:
      "How hard the model thinks during the skill's turn, in place of the session's level. An integer is taken too.",
  },
  context: {
    forms: ["string"],
    values: ["fork", "inline"],
    description:
      "With fork, a sub-agent that cannot see the conversation runs the body as its task. By default, inline.",
  },
  agent: {
    forms: ["string"],
    description: "The sub-agent of a fork: Explore, Plan, general-purpose (the default) or one of your own.",
  },
  background: { forms: ["boolean"], description: "With false, the conversation waits for a fork to finish." },
  hooks: {
    forms: ["mapping"],
    description: "Handlers by event. Once the skill is invoked, they stay active for the rest of the session.",
  },
  paths: {
    forms: ["string", "comma-separated", "list"],
    description: "Globs. Claude loads the skill by itself only while it works on files that match.",
  },
  shell: {
    forms: ["string"],
    values: ["bash", "powershell"],
    description: "The shell that runs the body's load-time ! commands. By default, bash.",
  },
  metadata: { forms: ["mapping"], description: "Further properties for your own tools. Claude Code ignores them." },
  license: { forms: ["string"], description: "The skill's licence. Claude Code accepts it and does not use it." },
  compatibility: {
    forms: ["string"],
    description: "What the skill needs of its surroundings. Claude Code accepts it and does not use it.",
  },
};
