import { defineRule, fieldOf, nearest, option, quote } from "skillcheck";

export const ownerUnknown = defineRule({
  name: "owner-unknown",
  severity: "error",
  summary: "Every skill names the team that owns it.",
  why: "A skill that nobody owns is never brought up to date.",
  help: "Add owner under metadata, with the name of your team.",
  options: { teams: option.strings([], "The teams that may own a skill. With none listed, any will do.") },
  messages: {
    missing: () => "No owner is named.",
    unknown: ({ owner, meant }: { owner: string; meant: string }) => ({
      message: `${quote(owner)} is not one of our teams.`,
      help: `Did you mean ${meant}?`,
    }),
  },
  check({ skill, options, report }) {
    const owner = fieldOf(skill.field("metadata")?.value, "owner")?.passage;
    if (!owner?.text) return report("missing", skill.at);
    const meant = nearest(owner.text, options.teams);
    if (meant !== undefined && meant !== owner.text) report("unknown", owner, { owner: owner.text, meant });
  },
  examples: {
    valid: [{ title: "A listed team", fields: "metadata:\n  owner: payments", options: { teams: ["payments"] } }],
    invalid: [
      { title: "No owner", marks: "" },
      {
        title: "A misspelt team",
        fields: "metadata:\n  owner: paymnets",
        options: { teams: ["payments", "search"] },
        marks: "paymnets",
        says: "payments?",
      },
    ],
  },
});
