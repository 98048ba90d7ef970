import { defineRule, option, quote } from "@skillcheck/core";
import { boundariesOf, type Target } from "../boundaries.js";
import { houseStyle } from "../dimensions.js";
import { isWithinReach } from "../neighbours.js";

const siblings = [{ name: "sea-weather" }];

export const boundaryTargetUnresolved = defineRule({
  name: "boundary-target-unresolved",
  severity: "error",
  summary: "Where a description sends a request elsewhere, that skill exists.",
  why: "An agent that is turned away to a missing skill is left with none. `/name` and `-> name` can only be targets, so they are errors. A name in prose may be a tool, so it is a suggestion unless another target in its sentence resolves. Sibling skills, the skills, commands and agents of the project and its plugins, and the hosts' built-in commands all resolve, whichever skills the run was given.",
  help: "Correct the name, or list it in this rule's `known` option if it is installed from elsewhere.",
  ...houseStyle("structure"),
  options: { known: option.strings([], "Names that resolve although they are not in the repository.") },
  messages: {
    unresolved: ({ name, isCertain }: { name: string; isCertain: boolean }) => ({
      message: `The description sends requests to ${quote(name)}, but no skill, command or agent nearby has that name.`,
      severity: isCertain ? ("error" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, options: { known }, report }) {
    if (skill.layout === "content") return;
    const resolves = ({ name }: Target): boolean => known.includes(name) || isWithinReach(skill, name);
    for (const { targets } of boundariesOf(skill)) {
      const unresolved = targets.filter((target) => !resolves(target));
      for (const { name, notation, written } of unresolved) {
        const isCertain = notation !== "prose" || unresolved.length < targets.length;
        if (notation !== "word") report("unresolved", written, { name, isCertain });
      }
    }
  },
  examples: {
    valid: [
      { title: "A sibling", description: "Use for tides. Not for wind -> sea-weather.", siblings },
      {
        title: "A sibling whose folder has another name",
        description: "Use for tides. Not for wind; use /sea-weather.",
        siblings: [{ name: "sea-weather", path: "skills/wind/SKILL.md" }],
      },
      {
        title: "A command and an agent of the project",
        description: "Use for tides. Not for logs; use /boat:log or the deck-hand agent.",
        files: { "../../.claude/commands/boat/log.md": "Log the trip.", "../../.claude/agents/deck-hand.md": "Help." },
      },
      {
        title: "A built-in command that needs an account",
        description: "Use for tides. Not for skills; use /skill-doctor.",
      },
      { title: "A built-in command", description: "Use for tides. Not for code; use /code-review." },
      {
        title: "A name from elsewhere",
        description: "Use for tides. Not for wind -> gale.",
        options: { known: ["gale"] },
      },
      { title: "Arrows that are steps", description: "Converts feet -> metres. Not for fetch -> parse -> plot jobs." },
      { title: "Paths", description: "Use for tides. Not for files in /srv, the /health endpoint, or ebb/flood maps." },
      { title: "Adjectives", description: "Use for tides. Not for wind; use third-party or open-source apps." },
      { title: "A way to call this skill", description: "Use when the user types /tides." },
      { title: "Plain words", description: "Use for tides. Not for one-off guesses; use well-known almanacs instead." },
    ],
    invalid: [
      { title: "A slash", description: "Use for tides. Not for wind; use /sea-wind.", marks: "/sea-wind" },
      { title: "An arrow", description: "Use for tides. Not wind → gale.", marks: "gale" },
      { title: "In the next sentence", description: "Use for tides. Do not use for wind. Run /gale.", marks: "/gale" },
      { title: "An arrow alone", description: "Use for tides. Forecasts -> sea-wind.", marks: "sea-wind" },
      { title: "With no exclusion", description: "Use for tides. Forecasts go to /gale.", marks: "/gale" },
      { title: "In brackets", description: "Use for tides, not for wind (/gale).", marks: "/gale" },
      {
        title: "In prose",
        description: "Use for tides. For wind, see the sea-wind skill.",
        marks: "sea-wind",
        severity: "suggestion",
      },
      {
        title: "In prose, beside a target that resolves",
        description: "Use for tides. Do not use for forecasts; use sea-weather or sea-swell instead.",
        siblings,
        marks: "sea-swell",
      },
    ],
  },
});
