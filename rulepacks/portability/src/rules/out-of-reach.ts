import {
  ancestorsOf,
  defineRule,
  joinPath,
  nameOf,
  parentOf,
  SKILL_FILE,
  skillFileIn,
  type Skill,
} from "@skillcheck/core";
import { problemsOf } from "../assessment.js";
import { messageDataOf, type MessageData } from "../message-data.js";
import { MEASURED, sentence } from "../wording.js";

const MOST_BYTES = 256 * 1024;

/** Whether the skill lies within another that names it, so that the agent reaches it through that one. */
function isPartOfSkill({ source: { tree, folder } }: Skill): boolean {
  return ancestorsOf(parentOf(folder)).some((above) => {
    if (skillFileIn(tree, above) !== SKILL_FILE) return false;
    try {
      return new TextDecoder().decode(tree.read(joinPath(above, SKILL_FILE), MOST_BYTES)).includes(nameOf(folder));
    } catch {
      return false; // That skill's own check reports it.
    }
  });
}

export const outOfReach = defineRule({
  name: "out-of-reach",
  severity: "warning",
  summary: "The skill is kept where hosts look.",
  why: "Claude Code and Gemini CLI look one folder deep, three hosts pass over hidden folders, and Codex passes over a SKILL.md that is a link. None of them says so. A skill within another that names it is reached through that one, so there this is only a suggestion.",
  help: "Keep the skill in a plain folder, directly in the skills folder.",
  source: MEASURED,
  needs: "folder",
  messages: {
    unseen: ({ reason, help, isPart }: MessageData & { isPart: boolean }) => ({
      message: sentence(`the skill is not found: ${reason}`),
      help,
      severity: isPart ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check(context) {
    for (const problem of problemsOf(context, "out-of-reach"))
      context.report("unseen", problem, { ...messageDataOf(problem), isPart: isPartOfSkill(context.skill) });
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
      {
        title: "A part of another skill",
        path: ".claude/skills/sea/tide-table/SKILL.md",
        siblings: [
          { name: "sea", path: ".claude/skills/sea/SKILL.md", more: "For tides, follow tide-table/SKILL.md." },
        ],
        marks: "",
        severity: "suggestion",
      },
      { title: "A hidden folder", path: ".agents/skills/.tide-table/SKILL.md", marks: "", says: "hidden" },
      { title: "A folder that Claude Code keeps for itself", name: "synced", marks: "", says: "reserved" },
    ],
  },
});
