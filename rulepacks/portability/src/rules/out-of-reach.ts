import { defineRule } from "@skillcheck/core";
import { problemsOf } from "../assessment.js";
import { messageDataOf, type MessageData } from "../message-data.js";
import { MEASURED, sentence } from "../wording.js";

export const outOfReach = defineRule({
  name: "out-of-reach",
  severity: "warning",
  summary: "The skill is kept where hosts look.",
  why: "Claude Code and Gemini CLI look one folder deep, three hosts pass over hidden folders, and Codex passes over a SKILL.md that is a link. None of them says so.",
  help: "Keep the skill in a plain folder, directly in the skills folder.",
  source: MEASURED,
  needs: "folder",
  messages: {
    unseen: ({ reason, help }: MessageData) => ({ message: sentence(`the skill is not found: ${reason}`), help }),
  },
  check(context) {
    for (const problem of problemsOf(context, "out-of-reach"))
      context.report("unseen", problem, messageDataOf(problem));
  },
  examples: {
    valid: [
      {
        title: "A group in a repository, from which skills are installed one by one",
        path: "skills/sea/tide-table/SKILL.md",
      },
      { title: "A group where the host searches deeper", path: ".github/skills/sea/tide-table/SKILL.md" },
      {
        title: "A group, with a link to the skill beside it",
        path: ".claude/skills/sea/tide-table/SKILL.md",
        files: { "../../tide-table": { link: "sea/tide-table" } },
      },
    ],
    invalid: [
      {
        title: "A group in Claude Code's folder",
        path: ".claude/skills/sea/tide-table/SKILL.md",
        marks: "",
        says: '"sea"',
      },
      {
        title: "Inside another skill: one finding for all the hosts that miss it",
        path: ".claude/skills/sea/tide-table/SKILL.md",
        siblings: [{ name: "sea", path: ".claude/skills/sea/SKILL.md" }],
        marks: "",
      },
      { title: "A hidden folder", path: ".agents/skills/.tide-table/SKILL.md", marks: "", says: "hidden" },
      { title: "A folder that Claude Code keeps for itself", name: "synced", marks: "", says: "reserved" },
    ],
  },
});
