import { defineRule } from "@skillcheck/core";
import { SKILLS_DOCS } from "../sources.js";

export const flatSkillFile = defineRule({
  name: "flat-skill-file",
  severity: "warning",
  summary: "Each skill in .claude/skills is a folder with a SKILL.md.",
  why: "Claude Code loads single files only from .claude/commands. One that lies directly in .claude/skills is passed over without a word.",
  source: SKILLS_DOCS,
  appliesTo: ["command"],
  needs: "folder",
  explains: ["flat-file"],
  messages: {
    flat: ({ name }: { name: string }) => ({
      message: "A file directly in .claude/skills never loads.",
      help: `Move it to .claude/skills/${name}/SKILL.md.`,
    }),
  },
  check({ skill, report }) {
    if (skill.layout === "flat") report("flat", skill.at, { name: skill.name });
  },
  examples: {
    valid: [{ title: "A command", path: ".claude/commands/tides.md" }],
    invalid: [{ title: "A skill with no folder", path: ".claude/skills/tides.md", marks: "", says: "tides/SKILL.md" }],
  },
});
