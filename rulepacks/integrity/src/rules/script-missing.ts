import { defineRule, edit, quote, type Fix, type Severity } from "@skillcheck/core";
import { groupedBy } from "../lines.js";
import { isTestData } from "../repository/installation.js";
import { whereabouts } from "../repository/siblings.js";
import { severityFor } from "../severity.js";
import type { Start } from "../starts/documented-starts.js";
import { missingScriptsOf, type MissingScript } from "../starts/missing-scripts.js";
import { alsoTrueOf } from "../starts/others.js";

const PLUGIN = { "../../.claude-plugin/plugin.json": "{}" };
const APPLICATION = { "../../package.json": "{}", "../../src/main.js": "" };
const OFFERED = { "../../README.md": "Install with `npx skills add sea/tides`." };
const fenced = (commands: string): string => `\`\`\`sh\n${commands}\n\`\`\``;

interface Fault {
  readonly path: string;
  readonly others: readonly string[];
  readonly severity: Severity;
}

export const scriptMissing = defineRule({
  name: "script-missing",
  severity: "warning",
  summary:
    "A script that the skill tells the agent to run, or that its hooks run, is there once the skill is installed.",
  why: "Installers copy the skill's folder, or its plugin's, and nothing else. Most paths in commands name the user's own scripts, so one is reported only on evidence: the skill keeps scripts in that folder, the path starts from the skill or its plugin, or the script is in a sibling or elsewhere in the repository. A skill in a project's own `.claude/skills` may use that project's scripts. The finding is a warning for a hook, a path from the plugin's root, a command that SKILL.md fences or says to run, and one that a guide fences among the skill's own scripts. It is a suggestion where the author may mean it so: in any other command, where the text says which root to start from or gives the short path too, for a test, for another skill that the text speaks of, for a path through `skills/` where the README offers the skill only for an OpenClaw workspace, and for a path in `scripts/` or `bin/` that a cloned project may supply. Where a plugin, the README or an installer offers the skill for installing, the checkout's path to its own script is a warning in any other command too. Where none does, these are suggestions as well: a path to another skill through `skills/`, one in `scripts/` or `bin/` that the repository supplies, and any path that works in a program or an agent's workspace around the skill. One manifest, such as requirements.txt, or one file for agents, such as AGENTS.md, tells those from a plain collection of skills.",
  help: "Add the script to the skill, or correct the command.",
  source: "https://agentskills.io/specification",
  needs: "text",
  supersedes: ["claude-code/hardcoded-skill-path"],
  fixes: ["unsafe"],
  messages: {
    missing: ({ path, others, severity }: Fault) => ({
      message: `This runs ${quote(path)}, which is not there.${alsoTrueOf(others)}`,
      severity,
    }),
    outside: ({ path, others, severity, where }: Fault & { where: string }) => ({
      message: `This runs ${quote(path)}, which is ${where}.${alsoTrueOf(others)}`,
      help: "Move or copy the script into this skill, so that it is installed with it.",
      severity,
    }),
    checkout: ({ path, others, severity, meant }: Fault & { meant: string }) => ({
      message: `${quote(path)} is where the script lies in the author's checkout, not on a machine that installs the skill.${alsoTrueOf(others)}`,
      help: `Write the path from the skill's folder: ${meant}.`,
      severity,
    }),
    misplaced: ({ path, others, severity, meant }: Fault & { meant: string }) => ({
      message: `${quote(path)} is looked for from the plugin's root, and is not there.${alsoTrueOf(others)}`,
      help: `Write ${meant}.`,
      severity,
    }),
  },
  check({ skill, report }) {
    if (skill.layout !== "folder" || isTestData(skill)) return;
    for (const same of groupedBy(missingScriptsOf(skill), ({ absence }) => absence.kind)) {
      const [path = "", ...others] = new Set(same.map(({ start }) => start.path));
      const sure = same.filter(({ isSure }) => isSure);
      const { start, absence } = sure.find((each) => each.start.word.text === same[0].start.word.text) ?? same[0];
      const fault: Fault = { path, others, severity: severityFor(sure.length > 0) };
      if (absence.kind === "missing") report("missing", start.word, fault);
      else if (absence.kind === "outside")
        report("outside", start.word, { ...fault, where: whereabouts(skill, absence.found) });
      else report(absence.kind, start.word, { ...fault, meant: absence.meant }, { fix: correction(same, start) });
    }
  },
  examples: {
    valid: [
      { title: "A script that is there", more: fenced("python3 scripts/tides.py"), files: { "scripts/tides.py": "" } },
      { title: "A script of the user's project", more: fenced("./scripts/deploy.sh staging") },
      {
        title: "The user's script beside the skill's own",
        more: `Then, in the user's project:\n\n${fenced("./scripts/deploy.sh")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A script that the agent writes",
        more: `Save the code as \`scripts/plot.py\`.\n\n${fenced("python3 scripts/plot.py")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A script that is tested for",
        more: fenced("[ -f scripts/plot.py ] && python3 scripts/plot.py"),
        files: { "scripts/tides.py": "" },
      },
      {
        title: "Among a project's tools",
        more: fenced("pytest\npython3 scripts/train.py"),
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A tool of the repository among a project's",
        more: `${fenced("npx tsx tools/query.ts src/")}\n\n${fenced("pnpm build")}`,
        files: { "../../tools/query.ts": "" },
      },
      {
        title: "A name that any project has",
        more: fenced("sh scripts/deploy.sh"),
        siblings: [{ name: "berth-list", files: { "scripts/deploy.sh": "" } }],
      },
      {
        title: "A skill for work on its own repository",
        more: `After a change in this repository:\n\n${fenced("python3 common/where.py")}`,
        files: { "../../common/where.py": "" },
      },
      {
        title: "Another skill's variable",
        more: fenced("python3 $BERTH_SKILL_DIR/scripts/chart.py"),
        siblings: [{ name: "berth-list", files: { "scripts/chart.py": "" } }],
      },
      {
        title: "The repository's installer",
        more: fenced("./scripts/install.sh --skill tide-table"),
        files: { "../../scripts/install.sh": "" },
      },
      {
        title: "A lesson on load-time commands",
        more: "```markdown\nBuild: !`sh ${CLAUDE_PLUGIN_ROOT}/scripts/build.sh`\n```",
        files: PLUGIN,
      },
      {
        title: "Advice on writing plugins",
        more: `Name the script in hooks.json:\n\n${fenced("sh ${CLAUDE_PLUGIN_ROOT}/scripts/guard.sh")}`,
        files: PLUGIN,
      },
      {
        title: "A plugin that only its marketplace defines",
        more: fenced("python3 ../berth-list/chart.py"),
        files: { "../../.claude-plugin/marketplace.json": '{"plugins": [{"name": "sea", "source": "./"}]}' },
        siblings: [{ name: "berth-list", files: { "chart.py": "" } }],
      },
      {
        title: "A script of the plugin",
        more: fenced("sh ${CLAUDE_PLUGIN_ROOT}/common/where.sh"),
        files: { ...PLUGIN, "../../common/where.sh": "" },
      },
      {
        title: "A project's own skill runs that project's script",
        path: ".claude/skills/tide-table/SKILL.md",
        more: fenced("sh tools/where.sh"),
        files: { "../../../tools/where.sh": "" },
      },
      {
        title: "A folder that the skill's setup makes",
        more: fenced("sh ~/.claude/skills/tide-table/upstream/verify.sh"),
        files: { "scripts/install.sh": "" },
      },
      {
        title: "Notes for the skill's maintainers",
        files: {
          "EVAL.md": fenced("sh skills/tide-table/scripts/tides.sh"),
          "references/adding-a-port.md": fenced("python3 tools/check_ports.py"),
          "docs/plans/charts.md": fenced("sh scripts/tides.sh\nsh scripts/chart.sh"),
          "scripts/tides.sh": "",
          "../../tools/check_ports.py": "",
        },
      },
      {
        title: "After a wrapped sentence about the user's scripts",
        more: `Add project-local checks for what the skill\ncannot know:\n\n${fenced("./scripts/check_names.sh")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "The variable is set to another skill",
        more: fenced("SKILL_DIR=~/.claude/skills/charts\npython3 $SKILL_DIR/scripts/chart.py"),
      },
      {
        title: "A skill that says it is unfinished",
        more: `**Status: not yet implemented.**\n\n${fenced("python3 ~/.claude/skills/tide-table/run.py")}`,
      },
      {
        title: "A guide that SKILL.md never names",
        files: { "references/adding.md": fenced("sh skills/tide-table/scripts/tides.sh"), "scripts/tides.sh": "" },
      },
      {
        title: "A copy of another skill",
        files: {
          "references/original.md": `---\nname: charts\ndescription: Draws.\n---\n${fenced("sh scripts/tides.sh\nsh scripts/chart.sh")}`,
          "scripts/tides.sh": "",
        },
      },
      {
        title: "A script of a cloned project",
        more: `${fenced("git clone https://example.com/sea.git")}\n\nThen:\n\n${fenced("python3 scripts/train.py")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A script for the user to keep",
        more: fenced("#!/bin/sh\npython3 scripts/extract.py"),
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A script that chezmoi installs",
        more: fenced("sh ~/.claude/skills/tide-table/scripts/tides.sh"),
        files: { "scripts/executable_tides.sh": "" },
      },
      {
        title: "A host's default workspace",
        more: fenced("sh ~/clawd/skills/tide-table/scripts/tides.sh"),
        files: { "scripts/tides.sh": "" },
      },
      {
        title: "A planned script",
        more: `Replay is planned:\n\n${fenced("python3 scripts/replay.py")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A sample of a form",
        more: `**Valid:**\n\n${fenced("python3 scripts/plot.py --json")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A path that spec/reference-missing reports",
        more: `Run \`scripts/plot.py\`:\n\n${fenced("python3 scripts/plot.py")}`,
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A plugin that a marketplace offers inside another",
        path: "plugins/sea/skills/tide-table/SKILL.md",
        more: fenced("sh ${CLAUDE_PLUGIN_ROOT}/skills/tide-table/tides.sh"),
        files: {
          "tides.sh": "",
          "../../../../.claude-plugin/plugin.json": "{}",
          "../../../../.claude-plugin/marketplace.json": '{"plugins": [{"name": "sea", "source": "./plugins/sea"}]}',
        },
      },
    ],
    invalid: [
      {
        title: "Scripts that were never added",
        more: fenced("python3 scripts/plot.py\npython3 scripts/fit.py\npython3 scripts/plot.py --all"),
        files: { "scripts/tides.py": "" },
        marks: "scripts/plot.py",
        says: "scripts/fit.py",
      },
      {
        title: "A script that only a sibling has",
        more: fenced("python3 scripts/chart.py"),
        siblings: [{ name: "berth-list", files: { "scripts/chart.py": "" } }],
        marks: "scripts/chart.py",
        says: "berth-list",
      },
      {
        title: "A script that stays behind in the repository",
        more: fenced("OUT=$(python3 common/where.py)"),
        files: { "../../common/where.py": "" },
        marks: "common/where.py",
        says: "../../common/where.py",
      },
      {
        title: "The author's checkout",
        more: fenced("python3 ~/code/sea/tide-table/scripts/tides.py"),
        files: { "scripts/tides.py": "" },
        marks: "~/code/sea/tide-table/scripts/tides.py",
        fixed: { more: fenced("python3 scripts/tides.py") },
      },
      {
        title: "A hook that takes the plugin's root for the skill's",
        fields:
          "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: sh ${CLAUDE_PLUGIN_ROOT}/scripts/tides.sh",
        files: { ...PLUGIN, "scripts/tides.sh": "" },
        marks: "${CLAUDE_PLUGIN_ROOT}/scripts/tides.sh",
        fixed: {
          fields:
            "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: sh ${CLAUDE_PLUGIN_ROOT}/skills/tide-table/scripts/tides.sh",
        },
      },
      {
        title: "The text says where to start",
        more: `Run from the workspace root:\n\n${fenced("sh skills/tide-table/scripts/tides.sh")}`,
        files: { "scripts/tides.sh": "" },
        marks: "skills/tide-table/scripts/tides.sh",
        severity: "suggestion",
        fixed: { more: `Run from the workspace root:\n\n${fenced("sh scripts/tides.sh")}` },
      },
      {
        title: "An application's skill",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh skills/tide-table/tides.sh"),
        files: { "tides.sh": "", ...APPLICATION },
        marks: "skills/tide-table/tides.sh",
        severity: "suggestion",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "A harness with no more than a manifest to show for it",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh tide-table/tides.sh"),
        files: { "tides.sh": "", "../../requirements.txt": "" },
        marks: "tide-table/tides.sh",
        severity: "suggestion",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "A path that does not work in the application either",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh sea/skills/tide-table/tides.sh"),
        files: { "tides.sh": "", ...APPLICATION },
        marks: "sea/skills/tide-table/tides.sh",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "An installer puts the skill into a host's folder",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh skills/tide-table/tides.sh"),
        files: { "tides.sh": "", ...APPLICATION, "../../install.sh": "cp -r skills/* ~/.claude/skills\n" },
        marks: "skills/tide-table/tides.sh",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "A collection with tools of its own",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh skills/tide-table/tides.sh"),
        files: { "tides.sh": "", ...APPLICATION, "../../README.md": "A collection of prompts and skills for sailors." },
        marks: "skills/tide-table/tides.sh",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "A collection of nothing but skills",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh skills/tide-table/tides.sh"),
        files: { "tides.sh": "", "../../README.md": "# Skills for sailors" },
        marks: "skills/tide-table/tides.sh",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "An application that offers its skill for installing",
        path: "skills/tide-table/SKILL.md",
        more: fenced("node src/main.js"),
        files: { ...APPLICATION, ...OFFERED },
        marks: "src/main.js",
      },
      {
        title: "A script of an agent's workspace",
        path: "skills/tide-table/SKILL.md",
        more: fenced("python3 common/where.py"),
        files: { "../../common/where.py": "", "../../SOUL.md": "# Pilot" },
        marks: "common/where.py",
        severity: "suggestion",
      },
      {
        title: "The skill's own scripts are written in another way",
        more: fenced("python3 ${CLAUDE_SKILL_DIR}/scripts/tides.py\npython3 scripts/publish.py"),
        files: { "scripts/tides.py": "" },
        marks: "scripts/publish.py",
        severity: "suggestion",
      },
      {
        title: "A command in passing",
        more: "- Fork it\n- Validate with `python3 tools/check_ports.py`",
        files: { "../../tools/check_ports.py": "" },
        marks: "tools/check_ports.py",
        severity: "suggestion",
      },
      {
        title: "A script of the repository, in a folder that any project has",
        more: fenced("python3 scripts/where.py"),
        files: { "../../scripts/where.py": "" },
        marks: "scripts/where.py",
        severity: "suggestion",
      },
      {
        title: "The same, where the README offers the skill",
        path: "skills/tide-table/SKILL.md",
        more: fenced("python3 scripts/where.py"),
        files: { "../../scripts/where.py": "", "../../README.md": "Copy the folder to `~/.claude/skills`." },
        marks: "scripts/where.py",
      },
      {
        title: "A script that the plugin lacks",
        more: fenced("python3 ${CLAUDE_PLUGIN_ROOT}/scripts/plot.py"),
        files: PLUGIN,
        marks: "${CLAUDE_PLUGIN_ROOT}/scripts/plot.py",
      },
      {
        title: "In a guide, among the skill's own scripts",
        files: {
          "references/usage.md": fenced("python3 scripts/tides.py\npython3 scripts/plot.py"),
          "scripts/tides.py": "",
        },
        marks: "scripts/plot.py",
      },
      {
        title: "A sibling that the text speaks of",
        more: `The berth-list skill draws the chart:\n\n${fenced("python3 ../berth-list/chart.py")}`,
        siblings: [{ name: "berth-list", files: { "chart.py": "" } }],
        marks: "../berth-list/chart.py",
        severity: "suggestion",
      },
      {
        title: "A script that a cloned project may have",
        more: `Start with \`git clone\`.\n\n${fenced("python3 scripts/tides.py\npython3 scripts/train.py")}`,
        files: { "scripts/tides.py": "" },
        marks: "scripts/train.py",
        severity: "suggestion",
      },
      {
        title: "The short path is given too",
        more: `${fenced("./scripts/tides.sh")}\n\n错误示例：\n\n${fenced("sh skills/tide-table/scripts/tides.sh")}`,
        files: { "scripts/tides.sh": "" },
        marks: "skills/tide-table/scripts/tides.sh",
        severity: "suggestion",
        fixed: { more: `${fenced("./scripts/tides.sh")}\n\n错误示例：\n\n${fenced("sh scripts/tides.sh")}` },
      },
      {
        title: "Another skill's place, where each is installed alone",
        more: fenced("python3 skills/berth-list/chart.py"),
        path: "skills/tide-table/SKILL.md",
        files: { "../berth-list/chart.py": "", ...OFFERED },
        marks: "skills/berth-list/chart.py",
      },
      {
        title: "The checkout's path in passing, in a skill for installing",
        path: "skills/tide-table/SKILL.md",
        more: "Ports are read from the project root.\n\n- Tides: `sh skills/tide-table/tides.sh`",
        files: { "tides.sh": "", ...OFFERED },
        marks: "skills/tide-table/tides.sh",
        fixed: { more: "Ports are read from the project root.\n\n- Tides: `sh tides.sh`" },
      },
      {
        title: "A collection for an OpenClaw workspace",
        path: "skills/tide-table/SKILL.md",
        more: fenced("sh skills/tide-table/tides.sh"),
        files: { "tides.sh": "", "../../README.md": "Copy the skills into your OpenClaw workspace." },
        marks: "skills/tide-table/tides.sh",
        severity: "suggestion",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "A skill that its marketplace does not offer",
        path: "upkeep/tide-table/SKILL.md",
        more: fenced("sh upkeep/tide-table/tides.sh"),
        files: {
          "tides.sh": "",
          "../../.claude-plugin/marketplace.json": '{"plugins": [{"name": "sea", "source": "./sea"}]}',
        },
        marks: "upkeep/tide-table/tides.sh",
        severity: "suggestion",
        fixed: { more: fenced("sh tides.sh") },
      },
      {
        title: "Another skill's place in a project",
        more: fenced("python3 skills/berth-list/chart.py"),
        path: "skills/tide-table/SKILL.md",
        files: { "../berth-list/chart.py": "" },
        marks: "skills/berth-list/chart.py",
        severity: "suggestion",
      },
    ],
  },
});

/** Corrects every command in the marked one's file. */
function correction(faults: readonly MissingScript[], marked: Start): Fix | undefined {
  const edits = faults.flatMap(({ start: { word, document }, absence }) => {
    const place = word.written.find(word.text);
    return place && "meant" in absence && document === marked.document ? [edit.replace(place, absence.meant)] : [];
  });
  return edits.length > 0 ? { safety: "unsafe", title: "Correct the path", edits } : undefined;
}
