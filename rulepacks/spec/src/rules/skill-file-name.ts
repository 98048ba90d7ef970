import { defineRule, SKILL_FILE } from "@skillcheck/core";
import { MEASURED } from "../sources.js";

export const skillFileName = defineRule({
  name: "skill-file-name",
  severity: "error",
  summary: "The file is named SKILL.md, in capitals.",
  why: "Any other casing may work on macOS or Windows, but on Linux every host drops the skill.",
  help: "Rename it to SKILL.md. In git, use `git mv`, which records a change of case.",
  source: MEASURED,
  covers: ["R4.1"],
  needs: "folder",
  explains: ["file-name"],
  messages: { casing: ({ name }: { name: string }) => `The file is named ${name}, and hosts look for ${SKILL_FILE}.` },
  check({ skill, report }) {
    if (skill.main.name !== SKILL_FILE) report("casing", skill.at, { name: skill.main.name });
  },
  examples: {
    valid: [
      { title: "A supporting page that is called skill.md", files: { "references/skill.md": "# About this skill" } },
    ],
    invalid: [{ title: "Lower case", path: "skills/tide-table/skill.md", marks: "", says: "skill.md" }],
  },
});
