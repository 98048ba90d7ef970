import { defineRule, plural, type Match } from "@skillcheck/core";
import { isInstalledInHome } from "../home-install.js";
import { hardcodedPathsOf, offersOtherWays } from "../own-files.js";
import { SKILLS_DOCS } from "../sources.js";

/** The command of a hook or a status line, in a sample of settings.json. */
const IN_SETTINGS = /"command": ?"[^"\n]*$/;

/** The command installs the file, and so has to name a place. */
const DOWNLOADED_TO = /\b(?:curl|wget)\b[^\n]{0,200} -\w{0,5}[oO] "?$/;

interface Hardcoded {
  readonly path: string;
  readonly others: number;
  readonly holds: boolean;
  readonly isAbsent: boolean;
}

export const hardcodedSkillPath = defineRule({
  name: "hardcoded-skill-path",
  severity: "warning",
  summary: "A skill reaches its own files without assuming where it is installed.",
  why: "The same skill may lie in a project, in a home folder or in a plugin, and the session may start in any folder. A fixed path holds in only one of those cases. For a project's own skill that gives the path where it does lie, this is only a suggestion. So it is for a path in the home folder, where the repository installs its skills there and nowhere else, or says nothing of installing. A path that the text offers as one of several ways to the file is a suggestion too, and so is one in a sample of settings.json, where the variable is not replaced, or in a command that downloads the file.",
  source: SKILLS_DOCS,
  needs: "text",
  messages: {
    hardcoded: ({ path, others, holds, isAbsent }: Hardcoded) => ({
      message: `This path to the skill's own ${path} holds in only one installation${
        others > 0 ? `, like ${plural(others, "other")}` : ""
      }.`,
      help: `Write \${CLAUDE_SKILL_DIR}/${path}.${isAbsent ? " The skill has no such file, so add that too." : ""}`,
      severity: holds ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    // A script that is missing has a finding of its own, so a file that is there is marked first.
    const isThere = ({ groups }: Match): number => Number(skill.file(groups["path"] ?? "") !== undefined);
    const [first, ...others] = hardcodedPathsOf(skill).toSorted((a, b) => isThere(b) - isThere(a));
    if (!first) return;
    const { folder, aliases = [] } = skill.source;
    const isInProject = [folder, ...aliases].some((each) => /\/\.claude\/skills\/[^/]+$/.test(each));
    const allMatch = (part: "text" | "before", form: RegExp): boolean =>
      isThere(first) === 1 && [first, ...others].every((place) => form.test(place[part]));
    const holds =
      (isInProject && allMatch("text", /^\./)) ||
      (allMatch("text", /^[~$]/) && isInstalledInHome(skill)) ||
      allMatch("before", IN_SETTINGS) ||
      allMatch("before", DOWNLOADED_TO) ||
      offersOtherWays(skill);
    const path = first.groups["path"] ?? "";
    const isAbsent = /[\w-]+\.\w+$/.test(path) && skill.resolve(path).status === "missing";
    report("hardcoded", first, { path, others: others.length, holds, isAbsent });
  },
  examples: {
    valid: [
      { title: "The variable", more: "Run `${CLAUDE_SKILL_DIR}/scripts/tides.py`." },
      { title: "Another skill's script", more: "Run `.claude/skills/charts/scripts/draw.py`." },
      {
        title: "One of several places that are tried",
        more: '```sh\nif [ -f "$KIT/tides.py" ]; then at=$KIT\nelif [ -f "$HOME/.claude/skills/tide-table/tides.py" ]; then at=home; fi\n```',
      },
      { title: "A file that the agent makes", more: "Write `.claude/skills/tide-table/scripts/chart_{day}.py`." },
      { title: "Where to install it", more: "Save this as `~/.claude/skills/tide-table/SKILL.md`." },
      {
        title: "A search of several hosts' folders",
        more: "Try `.claude/skills/tide-table/tides.py`, then `.agents/skills/tide-table/tides.py`.",
      },
    ],
    invalid: [
      {
        title: "A script in the project",
        more: "Run `python .claude/skills/tide-table/scripts/tides.py`.",
        marks: ".claude/skills/tide-table/scripts/tides.py",
        says: "${CLAUDE_SKILL_DIR}/scripts/tides.py",
      },
      {
        title: "A hook for the user's settings",
        more: '```json\n{ "type": "command", "command": "~/.claude/skills/tide-table/warn.sh" }\n```',
        files: { "warn.sh": "" },
        marks: "~/.claude/skills/tide-table/warn.sh",
        severity: "suggestion",
      },
      {
        title: "One person's own collection",
        path: "tide-table/SKILL.md",
        more: "Run `sh ~/.claude/skills/tide-table/tides.sh`.",
        files: { "tides.sh": "" },
        repository: { ".git/HEAD": "" },
        marks: "~/.claude/skills/tide-table/tides.sh",
        severity: "suggestion",
      },
      {
        title: "A command that installs the file",
        more: "```sh\ncurl -o .claude/skills/tide-table/ports.csv https://example.com/ports.csv\n```",
        files: { "ports.csv": "" },
        marks: ".claude/skills/tide-table/ports.csv",
        severity: "suggestion",
      },
      {
        title: "A file that the skill lacks",
        more: "The hook is `~/.claude/skills/tide-table/warn.js`.",
        marks: "~/.claude/skills/tide-table/warn.js",
        says: "no such file",
      },
      {
        title: "A project's own skill",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Run `python .claude/skills/tide-table/tides.py`.",
        files: { "tides.py": "" },
        marks: ".claude/skills/tide-table/tides.py",
        severity: "suggestion",
      },
      {
        title: "The same, beside a script that is missing",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Run `.claude/skills/tide-table/tides.py`, then `.claude/skills/tide-table/plot.py`.",
        files: { "tides.py": "" },
        marks: ".claude/skills/tide-table/tides.py",
        severity: "suggestion",
      },
      {
        title: "A fallback for the variable",
        more: "Run `${CLAUDE_SKILL_DIR}/tides.py`, or else `~/.claude/skills/tide-table/tides.py`.",
        marks: "~/.claude/skills/tide-table/tides.py",
        severity: "suggestion",
      },
      {
        title: "Two steps, of which one must fail",
        more: "Run `~/.claude/skills/tide-table/tides.py fetch`, then `./.claude/skills/tide-table/tides.py plot`.",
        marks: "~/.claude/skills/tide-table/tides.py",
        severity: "warning",
      },
      {
        title: "One path for a project, and one for the home folder",
        more: "Run `~/.claude/skills/tide-table/tides.py` or `./.claude/skills/tide-table/tides.py`.",
        marks: "~/.claude/skills/tide-table/tides.py",
        severity: "suggestion",
      },
      {
        title: "A repository that installs in the home folder alone",
        path: "skills/tide-table/SKILL.md",
        more: "Read ~/.claude/skills/tide-table/ports.csv.",
        files: { "ports.csv": "Leith" },
        repository: { "README.md": "Link `skills` to `~/.claude/skills`." },
        marks: "~/.claude/skills/tide-table/ports.csv",
        severity: "suggestion",
      },
      {
        title: "A repository that offers a project's folder too",
        path: "skills/tide-table/SKILL.md",
        more: "Read ~/.claude/skills/tide-table/ports.csv.",
        files: { "ports.csv": "Leith" },
        repository: { "README.md": "Copy a skill to `~/.claude/skills`, or to your project's `.claude/skills`." },
        marks: "~/.claude/skills/tide-table/ports.csv",
        severity: "warning",
      },
      {
        title: "A file in the home folder",
        more: "Read ~/.claude/skills/tide-table/ports.csv.",
        files: { "ports.csv": "Leith" },
        marks: "~/.claude/skills/tide-table/ports.csv",
      },
      {
        title: "A repository of dotfiles",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Read ~/.claude/skills/tide-table/ports.csv.",
        files: { "ports.csv": "Leith" },
        repository: { ".zshrc": "" },
        marks: "~/.claude/skills/tide-table/ports.csv",
        severity: "suggestion",
      },
    ],
  },
});
