import {
  ancestorsOf,
  defineRule,
  entryIn,
  joinPath,
  nameOf,
  parentOf,
  SKILL_FILE,
  skillFileIn,
  type Skill,
} from "@skillcheck/core";
import { problemsOf, type Problem } from "../assessment.js";
import { messageDataOf, type MessageData } from "../message-data.js";
import { MEASURED, sentence } from "../wording.js";

const MOST_BYTES = 256 * 1024;
/** A group that is named so holds skills that are switched off, or are models for new ones. */
const PARKED = /\/\.\w+\/skills\/(?:[._][^/]*|templates?|archived?|disabled|deprecated|drafts?)\/[^/]/;
const IN_SHARED_FOLDER = /^(.*)\/\.agents\/skills\//;
const SIGNS_OF_GEMINI = [".gemini", "GEMINI.md", "gemini-extension.json"];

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

/** Whether only Gemini CLI misses a skill in `.agents/skills`, which many hosts read, and nothing shows that it is used. */
function costsOnlyUnusedHost({ source: { tree, folder } }: Skill, { losses }: Problem): boolean {
  const project = IN_SHARED_FOLDER.exec(folder)?.[1];
  return (
    project !== undefined &&
    losses.every(({ host }) => host.id === "gemini-cli") &&
    !SIGNS_OF_GEMINI.some((name) => entryIn(tree, project || "/", name))
  );
}

export const outOfReach = defineRule({
  name: "out-of-reach",
  severity: "warning",
  summary: "The skill is kept where hosts look.",
  why: "Claude Code and Gemini CLI look one folder deep, three hosts pass over hidden folders, and Codex passes over a SKILL.md that is a link. None of them says so. It is only a suggestion where the author may want it so: for a skill within another that names it, for one in a group such as _disabled or templates, and for one in .agents/skills that only Gemini CLI misses, in a project that shows no use of Gemini CLI.",
  help: "Keep the skill in a plain folder, directly in the skills folder.",
  source: MEASURED,
  needs: "folder",
  messages: {
    unseen: ({ reason, help, mayBeMeant }: MessageData & { mayBeMeant: boolean }) => ({
      message: sentence(`the skill is not found: ${reason}`),
      help,
      severity: mayBeMeant ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check(context) {
    const { skill, report } = context;
    for (const problem of problemsOf(context, "out-of-reach")) {
      const mayBeMeant =
        PARKED.test(skill.source.folder) || costsOnlyUnusedHost(skill, problem) || isPartOfSkill(skill);
      report("unseen", problem, { ...messageDataOf(problem), mayBeMeant });
    }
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
      {
        title: "A group in the shared folder of a project that uses Gemini CLI",
        path: ".agents/skills/sea/tide-table/SKILL.md",
        files: { "../../../../GEMINI.md": "# Sea" },
        marks: "",
      },
      {
        title: "The same, where nothing shows that it does",
        path: ".agents/skills/sea/tide-table/SKILL.md",
        marks: "",
        severity: "suggestion",
      },
      {
        title: "A group of skills that are switched off",
        path: ".claude/skills/_off/tide-table/SKILL.md",
        marks: "",
        severity: "suggestion",
      },
      { title: "A hidden folder", path: ".agents/skills/.tide-table/SKILL.md", marks: "", says: "hidden" },
      { title: "A folder that Claude Code keeps for itself", name: "synced", marks: "", says: "reserved" },
    ],
  },
});
