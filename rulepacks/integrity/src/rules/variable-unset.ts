import { exists, foldersUpToRoot, textAt } from "@skillcheck/analysis";
import { defineRule, entriesOf, isVariableSetByProgram, joinPath, nearMiss, quote, type Skill } from "@skillcheck/core";
import { groupedBy } from "../lines.js";
import {
  hasFallback,
  isExplainedIn,
  isInCommand,
  isIntroduced,
  isOnlyShown,
  renaming,
  variablePathsOf,
  type VariablePath,
} from "../pointers/variables.js";
import { readmesAbove } from "../repository/offers.js";
import { isSetByOwnHost } from "../repository/siblings.js";
import { severityFor } from "../severity.js";

/** A slip in one of these is a finding of `claude-code/invalid-placeholder`. */
const OF_CLAUDE_CODE = ["CLAUDE_SKILL_DIR", "CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA", "CLAUDE_PROJECT_DIR"];
const OF_THE_SYSTEM_OR_A_HOST =
  /^(?:HOME|PWD|ARGUMENTS|CODEX_HOME|HERMES_SKILL_DIR|GITHUB_\w+|(?!CLAUDE_)[A-Z]+_P(?:LUGIN_ROOT|ROJECT_DIR))$/;
const NAMES_THE_SKILL = /^(?:CLAUDE_|THIS_|CURRENT_)?SKILL_(?:BASE_)?(?:DIR|DIRECTORY|ROOT|PATH|HOME|FOLDER)$/;
const NAMES_THE_PROJECT = /PROJECT|REPO|WORK|TARGET|OUT|DEST|APP/;

/** Each one costs a search of the skill's files. */
const MAX_VARIABLES = 100;

export const variableUnset = defineRule({
  name: "variable-unset",
  severity: "warning",
  summary: "A variable that leads to the skill's files is set or explained.",
  why: "No host sets a variable such as $SKILL_DIR. In a shell it expands to nothing, so the command looks for /scripts at the root of the disk. Outside a command the agent can guess what is meant, so there it is a suggestion. So it is where the words before it speak of the skill's folder, where the command falls back on another path, where the skill lacks the file and another skill's folder may be meant, where a sibling says that their own host sets the variable, or the repository's README speaks of it. None of that excuses a name that looks like one of Claude Code's. Any name is a suggestion where a program of the repository, such as its build, installer or runtime, replaces or sets it. The first 100 variables that start a path are looked at.",
  source: "Claude Code's documentation of skills",
  appliesTo: ["skill", "command"],
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    unset: ({ written, meant, isSure }: { written: string; meant: string; isSure: boolean }) => ({
      message: `Nothing sets ${quote(written)}, and the text does not say what it stands for.`,
      help: `Say which folder it is, or write ${meant}, which Claude Code fills in.`,
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    for (const uses of groupedBy(variablePathsOf(skill), ({ name }) => name).slice(0, MAX_VARIABLES)) {
      const [{ name, variable }] = uses;
      if (OF_THE_SYSTEM_OR_A_HOST.test(name) || (name.startsWith("CLAUDE_") && nearMiss(name, OF_CLAUDE_CODE)))
        continue;
      const { pluginFolder } = skill;
      const isInSkill = ({ path }: VariablePath): boolean => path !== skill.main.path && !!skill.file(path);
      const isInPlugin = ({ path }: VariablePath): boolean =>
        !!pluginFolder && exists(skill, joinPath(pluginFolder, path));
      const meansSkill = !NAMES_THE_PROJECT.test(name) && uses.some(isInSkill);
      const meansPlugin = !meansSkill && /PLUGIN|SKILL/.test(name) && uses.every(isInPlugin);
      const isNamedForSkill = NAMES_THE_SKILL.test(name) && uses.some(({ path }) => /\/.*\.\w+$/.test(path));
      if (!(meansSkill || meansPlugin || isNamedForSkill) || isProvided(skill, name)) continue;
      const meant = meansPlugin ? "${CLAUDE_PLUGIN_ROOT}" : "${CLAUDE_SKILL_DIR}";
      const fix = meansPlugin || uses.every(isInSkill) ? renaming(uses, meant) : undefined;
      const fails = uses.some((use) => isInCommand(skill, use) && !isOnlyShown(skill, use) && !hasFallback(skill, use));
      const mayBeKnown = (): boolean =>
        isIntroduced(skill, uses[0]) || isSetByOwnHost(skill, name) || isTermOfReadme(skill, name);
      const looksUnset = name.startsWith("CLAUDE_") || (fails && (meansSkill || meansPlugin) && !mayBeKnown());
      const isSure = looksUnset && !isVariableSetByProgram(skill, name);
      report("unset", variable, { written: variable.text, meant, isSure }, { fix });
    }
  },
  examples: {
    valid: [
      {
        title: "Taken from the host's banner",
        more: 'Use the "Base directory for this skill" line.\n\n```sh\nsh $SKILL_DIR/scripts/tides.sh\n```',
        files: { "scripts/tides.sh": "" },
      },
      {
        title: "A name in the middle of a path",
        more: "```sh\nsh ~/kits/$KIT/tides.sh\n```",
        files: { "tides.sh": "" },
      },
      {
        title: "Explained in the text",
        more: "`$SKILL_DIR` is the folder of this file. Run `sh $SKILL_DIR/scripts/tides.sh`.",
      },
      {
        title: "Explained in brackets",
        more: "Work from this file's folder (`$SKILL_DIR`). Run `sh $SKILL_DIR/scripts/tides.sh`.",
      },
      {
        title: "The plugin's own variable, which its README has the user set",
        more: "Run `sh $SEA_PLUGIN_DIR/common/where.sh`.",
        files: {
          "../../.claude-plugin/plugin.json": "{}",
          "../../common/where.sh": "",
          "../../README.md": "Set `SEA_PLUGIN_DIR` to this folder.",
        },
      },
      { title: "Only printed", more: '```sh\necho "sh \\$SKILL_DIR/scripts/tides.sh"\n```' },
      { title: "In a script's function", more: '```sh\nshow() {\n  local tool="$SKILL_DIR/scripts/tides.sh"\n}\n```' },
      { title: "Set in a command", more: "```sh\nSKILL_DIR=$(pwd)\nsh $SKILL_DIR/scripts/tides.sh\n```" },
      { title: "With a default", more: "Run `sh ${SKILL_DIR:-.}/scripts/tides.sh`." },
      { title: "A folder of the user's", more: "Read `$CHART_DIR/north/ports.csv`." },
      { title: "A slip, which another rule reports", more: "Run `sh ${CLAUDE_SKILLS_DIR}/scripts/tides.sh`." },
      {
        title: "Set by a hook of the plugin",
        more: "Run `sh $SKILL_DIR/scripts/tides.sh`.",
        files: { "../../hooks/start.sh": 'echo "export SKILL_DIR=$PWD" >> "$CLAUDE_ENV_FILE"' },
      },
    ],
    invalid: [
      {
        title: "A variable that no host has",
        more: "Run `sh ${CLAUDE_SKILL_ROOT}/tides.sh`, then `sh ${CLAUDE_SKILL_ROOT}/tides.sh -v`.",
        files: { "tides.sh": "" },
        marks: "${CLAUDE_SKILL_ROOT}",
        fixed: { more: "Run `sh ${CLAUDE_SKILL_DIR}/tides.sh`, then `sh ${CLAUDE_SKILL_DIR}/tides.sh -v`." },
      },
      {
        title: "A shell variable",
        more: '```sh\nsh "$SKILL_DIR/scripts/tides.sh"\n```',
        files: { "scripts/tides.sh": "" },
        marks: "$SKILL_DIR",
        fixed: { more: '```sh\nsh "${CLAUDE_SKILL_DIR}/scripts/tides.sh"\n```' },
      },
      {
        title: "With a fallback",
        more: '```sh\nTOOL="$SKILL_DIR/scripts/tides.sh"\n[ -f "$TOOL" ] || TOOL=$(command -v tides.sh)\n```',
        files: { "scripts/tides.sh": "" },
        marks: "$SKILL_DIR",
        severity: "suggestion",
        fixed: {
          more: '```sh\nTOOL="${CLAUDE_SKILL_DIR}/scripts/tides.sh"\n[ -f "$TOOL" ] || TOOL=$(command -v tides.sh)\n```',
        },
      },
      {
        title: "A sibling says that their host sets it",
        more: '```sh\nsh "$SKILL_DIR/scripts/tides.sh"\n```',
        files: {
          "../berth-list/SKILL.md": "---\nname: berth-list\n---\nOur runtime sets `$SKILL_DIR` for each skill.\n",
          "scripts/tides.sh": "",
        },
        marks: "$SKILL_DIR",
        severity: "suggestion",
        fixed: { more: '```sh\nsh "${CLAUDE_SKILL_DIR}/scripts/tides.sh"\n```' },
      },
      {
        title: "After words about the skill's folder",
        more: "Find this skill's folder first.\n\n```sh\nsh $SKILL_DIR/tides.sh\n```",
        files: { "tides.sh": "" },
        marks: "$SKILL_DIR",
        severity: "suggestion",
        fixed: { more: "Find this skill's folder first.\n\n```sh\nsh ${CLAUDE_SKILL_DIR}/tides.sh\n```" },
      },
      {
        title: "A line that is quoted from a script",
        more: 'The script does this:\n\n```sh\ncat "$SKILL_DIR/ports.csv"\n```',
        files: { "ports.csv": "", "tides.sh": 'SKILL_DIR=$(dirname "$0")\ncat "$SKILL_DIR/ports.csv"\n' },
        marks: "$SKILL_DIR",
        severity: "suggestion",
        fixed: { more: 'The script does this:\n\n```sh\ncat "${CLAUDE_SKILL_DIR}/ports.csv"\n```' },
      },
      {
        title: "A document to read, in a block",
        more: "```\nRead $SKILL_DIR/ports.md\n```",
        files: { "ports.md": "" },
        marks: "$SKILL_DIR",
        severity: "suggestion",
        fixed: { more: "```\nRead ${CLAUDE_SKILL_DIR}/ports.md\n```" },
      },
      {
        title: "Filled in by the repository's build",
        path: "sources/tide-table/SKILL.md",
        more: "```sh\nsh ${SKILL_ROOT}/tides.sh\n```",
        files: { "tides.sh": "" },
        repository: { "README.md": "", "build.py": 'write("SKILL.md", text.replace("${SKILL_ROOT}", folder))' },
        marks: "${SKILL_ROOT}",
        severity: "suggestion",
        fixed: { more: "```sh\nsh ${CLAUDE_SKILL_DIR}/tides.sh\n```" },
      },
      {
        title: "Filled in by the repository's installer",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\nsh ${SKILL_ROOT}/tides.sh\n```",
        files: { "tides.sh": "" },
        repository: { "README.md": "", "install.sh": 'sed -i "s|\\${SKILL_ROOT}|$to|g" "$to/SKILL.md"' },
        marks: "${SKILL_ROOT}",
        severity: "suggestion",
        fixed: { more: "```sh\nsh ${CLAUDE_SKILL_DIR}/tides.sh\n```" },
      },
      {
        title: "Set by the repository's runtime",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\nsh ${SKILL_ROOT}/tides.sh\n```",
        files: { "tides.sh": "" },
        repository: { "README.md": "", "src/skills/run.py": 'env["SKILL_ROOT"] = skill.folder' },
        marks: "${SKILL_ROOT}",
        severity: "suggestion",
        fixed: { more: "```sh\nsh ${CLAUDE_SKILL_DIR}/tides.sh\n```" },
      },
      {
        title: "An installer's own variable of the same name",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\nsh ${SKILL_ROOT}/tides.sh\n```",
        files: { "tides.sh": "" },
        repository: { "README.md": "", "install.sh": 'SKILL_ROOT=~/.claude/skills\ncp SKILL.md "${SKILL_ROOT}"' },
        marks: "${SKILL_ROOT}",
        severity: "warning",
        fixed: { more: "```sh\nsh ${CLAUDE_SKILL_DIR}/tides.sh\n```" },
      },
      {
        title: "Explained only in the README, which the agent does not see",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\nsh ${SKILL_ROOT}/tides.sh\n```",
        files: { "tides.sh": "" },
        repository: { "README.md": "In these skills, `${SKILL_ROOT}` is the skill's folder." },
        marks: "${SKILL_ROOT}",
        severity: "suggestion",
        fixed: { more: "```sh\nsh ${CLAUDE_SKILL_DIR}/tides.sh\n```" },
      },
      {
        title: "A file that may be another skill's",
        more: "Let the charts skill run `node $SKILL_DIR/scripts/draw.mjs`.",
        marks: "$SKILL_DIR",
        severity: "suggestion",
      },
      {
        title: "The plugin's folder",
        more: "Read `$PLUGIN_DIR/ports.csv`.",
        files: { "../../ports.csv": "", "../../.claude-plugin/plugin.json": "{}" },
        marks: "$PLUGIN_DIR",
        severity: "suggestion",
        fixed: { more: "Read `${CLAUDE_PLUGIN_ROOT}/ports.csv`." },
      },
    ],
  },
});

/** A script's own variable does not count, since it never reaches the agent's shell. */
function isProvided(skill: Skill, name: string): boolean {
  const { tree } = skill.source;
  const isInSkill = skill.files.some((file) =>
    file.isMarkdown ? isExplainedIn(file.passage, name) : file.text.includes(`export ${name}`),
  );
  if (isInSkill || skill.references.some((link) => isInLinkedFile(skill, link.target.path, name))) return true;
  // A README can have the user set a variable that is the plugin's own, but not one that differs for each skill.
  const guides = NAMES_THE_SKILL.test(name) || name.startsWith("CLAUDE_") ? [] : ["README.md"];
  return foldersUpToRoot(skill).some((folder) => {
    const hooks = entriesOf(tree, joinPath(folder, "hooks")).map((entry) => `hooks/${entry.name}`);
    const settings = [".claude/settings.json", "CLAUDE.md", "AGENTS.md", ...guides, ...hooks];
    return settings.some((path) =>
      new RegExp(String.raw`(?<![\w\${])${name}\b`).test(textAt(tree, joinPath(folder, path))),
    );
  });
}

/** Alone in a code span, the variable is spoken of and not used. */
function isTermOfReadme(skill: Skill, name: string): boolean {
  const term = new RegExp(String.raw`\x60\$?\{?${name}\}?\x60`);
  return readmesAbove(skill).some((readme) => term.test(readme));
}

function isInLinkedFile({ source }: Skill, path: string, name: string): boolean {
  return path.startsWith("../") && textAt(source.tree, joinPath(source.folder, path)).includes(`${name}=`);
}
