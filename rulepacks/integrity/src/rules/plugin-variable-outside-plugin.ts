import { exists, foldersUpToRoot, textAt } from "@skillcheck/analysis";
import { defineRule, joinPath, nameOf, parentOf, quote, relativePath, type Skill } from "@skillcheck/core";
import {
  isExplainedIn,
  isInCommand,
  renaming,
  teachesPlugins,
  variablePathsOf,
  type VariablePath,
} from "../pointers/variables.js";
import { isInAnyPlugin } from "../repository/installation.js";
import { severityFor } from "../severity.js";

const IN_HOST_FOLDER = /\/\.[\w-]+\/(?:skills|commands)(?:\/|$)/;
const OF_PLUGINS = /^CLAUDE_PLUGIN_(?:ROOT|DATA)$/;

export const pluginVariableOutsidePlugin = defineRule({
  name: "plugin-variable-outside-plugin",
  severity: "warning",
  summary: "Only a plugin's skill uses ${CLAUDE_PLUGIN_ROOT} and ${CLAUDE_PLUGIN_DATA}.",
  why: "Claude Code fills these in for plugins alone. Anywhere else the path leads nowhere. It is a warning where the file that the path is meant to reach lies in the skill or above it, or a command of a skill in `.claude` uses it, and no plugin of the same repository has it. Otherwise it is a suggestion: the skill is mostly a generated copy of a plugin's, or says where a script keeps its data.",
  source: "Claude Code's documentation of skills",
  appliesTo: ["skill", "command"],
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    outside: ({ written, isSure }: { written: string; isSure: boolean }) => ({
      message: `${quote(written)} is not replaced, since this is no part of a plugin.`,
      help: "Keep the file in the skill's folder and write ${CLAUDE_SKILL_DIR}, or ship the skill in a plugin.",
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    const uses = variablePathsOf(skill).filter(({ name, path }) => OF_PLUGINS.test(name) && /\.\w+$/.test(path));
    const [first] = uses;
    if (!first || skill.layout === "content" || mayBeInPlugin(skill, first.path)) return;
    const own = uses.filter(({ name, path }) => name === "CLAUDE_PLUGIN_ROOT" && skill.file(path));
    if ((own.length === 0 && teachesPlugins(skill)) || isExplainedIn(skill.body.passage, first.name)) return;
    const fix = own.length === uses.length ? renaming(own, "${CLAUDE_SKILL_DIR}") : undefined;
    const isCopy = uses.some(({ path }) => isInAnyPlugin(skill, path));
    const isSure = !isCopy && uses.some((use) => isAtHand(skill, use) || isRunByClaudeCode(skill, use));
    report("outside", first.variable, { written: first.variable.text, isSure }, { fix });
  },
  examples: {
    valid: [
      {
        title: "In a plugin",
        more: "Read `${CLAUDE_PLUGIN_ROOT}/ports.csv`.",
        files: { "../../.claude-plugin/plugin.json": "{}" },
      },
      {
        title: "In a plugin that only a marketplace declares",
        more: "Read `${CLAUDE_PLUGIN_ROOT}/ports.csv`.",
        files: { "../../.claude-plugin/marketplace.json": "{}" },
      },
      {
        title: "In a host's folder that a manifest lists",
        path: ".agents/skills/tide-table/SKILL.md",
        more: "Read `${CLAUDE_PLUGIN_ROOT}/ports.csv`.",
        files: { "../../../.claude-plugin/plugin.json": '{"skills": "./.agents/skills/"}' },
      },
      { title: "Advice on writing plugins", more: "In hooks.json, write `${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh`." },
    ],
    invalid: [
      {
        title: "A project's skill",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Read `${CLAUDE_PLUGIN_ROOT}/ports.csv`.",
        files: { "ports.csv": "Leith" },
        marks: "${CLAUDE_PLUGIN_ROOT}",
        fixed: { more: "Read `${CLAUDE_SKILL_DIR}/ports.csv`." },
      },
      {
        title: "A skill that was copied out of its plugin",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Run `sh ${CLAUDE_PLUGIN_ROOT}/scripts/tides.sh`.",
        marks: "${CLAUDE_PLUGIN_ROOT}",
      },
      {
        title: "Where data is kept",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "The script keeps your ports in `${CLAUDE_PLUGIN_DATA}/ports.csv`.",
        marks: "${CLAUDE_PLUGIN_DATA}",
        severity: "suggestion",
      },
      {
        title: "A copy of a plugin's skill",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "Read `${CLAUDE_PLUGIN_ROOT}/ports.csv`.",
        files: {
          "../../../.claude-plugin/marketplace.json": '{"plugins": [{"name": "sea", "source": "./sea"}]}',
          "../../../sea/ports.csv": "Leith",
        },
        marks: "${CLAUDE_PLUGIN_ROOT}",
        severity: "suggestion",
      },
    ],
  },
});

/** The file came with the skill, so only the variable keeps the agent from it. */
function isAtHand(skill: Skill, { name, path }: VariablePath): boolean {
  return (
    name === "CLAUDE_PLUGIN_ROOT" && foldersUpToRoot(skill).some((folder) => exists(skill, joinPath(folder, path)))
  );
}

/** Claude Code loads what is in `.claude` as it stands, so no build can have made it a plugin's. */
function isRunByClaudeCode(skill: Skill, use: VariablePath): boolean {
  return use.name === "CLAUDE_PLUGIN_ROOT" && skill.source.folder.includes("/.claude/") && isInCommand(skill, use);
}

/** A plugin needs no manifest: a marketplace can declare it, also one in another repository. */
function mayBeInPlugin(skill: Skill, usedPath: string): boolean {
  const { tree, folder, aliases = [] } = skill.source;
  if (skill.pluginFolder !== undefined) return true;
  const isListedAt = (root: string): boolean =>
    textAt(tree, joinPath(root, ".claude-plugin/plugin.json")).includes(`"./${relativePath(root, parentOf(folder))}`);
  if (foldersUpToRoot(skill).some(isListedAt)) return true;
  if ([folder, ...aliases].every((path) => IN_HOST_FOLDER.test(path))) return false;
  return foldersUpToRoot(skill).some(
    (above) =>
      exists(skill, joinPath(above, ".claude-plugin/marketplace.json")) ||
      (nameOf(above) === "skills" && exists(skill, joinPath(parentOf(above), usedPath))),
  );
}
