import { defineRule, nameOf, quote, type InvalidExample, type Severity, type Wording } from "@skillcheck/core";
import { groupedBy } from "../lines.js";
import { isTestData } from "../repository/installation.js";
import { whereabouts } from "../repository/siblings.js";
import { severityFor } from "../severity.js";
import { leadsNowhere } from "../starts/certainty.js";
import { correction, pathToPrerequisite } from "../starts/corrections.js";
import { missingScriptsOf } from "../starts/missing-scripts.js";
import { alsoTrueOf } from "../starts/others.js";

const PLUGIN = { "../../.claude-plugin/plugin.json": "{}" };
const APPLICATION = { "../../package.json": "{}", "../../src/main.js": "" };
const WORKSPACE = { "../../SOUL.md": "# Pilot" };
const OFFERED = { "../../README.md": "Install with `npx skills add sea/tides`." };
const fenced = (commands: string): string => `\`\`\`sh\n${commands}\n\`\`\``;
/** A skill in `skills/` that runs its own script, with `start` in front of its folder's name. */
const runsOwn = (start: string, around: Record<string, string>): Omit<InvalidExample, "title"> => ({
  path: "skills/tide-table/SKILL.md",
  more: fenced(`sh ${start}tide-table/tides.sh`),
  files: { "tides.sh": "", ...around },
  marks: `${start}tide-table/tides.sh`,
  fixed: { more: fenced("sh tides.sh") },
});

interface Fault {
  readonly path: string;
  readonly others: readonly string[];
  readonly severity: Severity;
}

interface Outside extends Fault {
  readonly where: string;
  readonly meant: string | undefined;
  /** A sibling that has a script of that name, which may be another script altogether. */
  readonly namesake: string | undefined;
}

function outside({ path, others, severity, where, meant, namesake }: Outside): Wording {
  if (namesake !== undefined) {
    return {
      message: `This runs ${quote(path)}, which this skill does not have.${alsoTrueOf(others)}`,
      help: `Add the script, or correct the command. The skill ${namesake} has one of that name, which may be the one that is meant.`,
      severity,
    };
  }
  return {
    message: `This runs ${quote(path)}, which is ${where}.${alsoTrueOf(others)}`,
    help:
      meant === undefined
        ? "Move or copy the script into this skill, so that it is installed with it."
        : `That skill is a prerequisite, and is installed beside this one. Write the path from this skill's folder: ${meant}.`,
    severity,
  };
}

export const scriptMissing = defineRule({
  name: "script-missing",
  severity: "warning",
  summary:
    "A script that the skill tells the agent to run, or that its hooks run, is there once the skill is installed.",
  why: "Installers copy the skill's folder, or its plugin's, and nothing else. Most paths in commands name the user's own scripts, so one is reported only on evidence: the skill keeps scripts in that folder, the path starts from the skill or its plugin, or the script is elsewhere in the repository. It is a warning for a hook, for a fenced or ordered command whose path fails in the repository too, and for such a command in SKILL.md whose path works only in the repository, where the skill is offered for installing from a plugin or a collection that is no program and no folder in which agents work. Any other path may work as the author means it, and gives a suggestion. So does one for which the text says where to start, one for maintainers or for a checkout that the README works in, and one that leads to a sibling which is meant to be installed too. The examples show each case.",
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
    outside,
    checkout: ({ path, others, severity, meant, isDead }: Fault & { meant: string; isDead: boolean }) => ({
      message: `${quote(path)} ${isDead ? "leads to the script neither in this repository nor" : "is where the script lies in the author's checkout, not"} on a machine that installs the skill.${alsoTrueOf(others)}`,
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
        report("outside", start.word, {
          ...fault,
          where: whereabouts(skill, absence.found),
          meant: pathToPrerequisite(skill, start, absence.found),
          namesake: absence.isGuess ? nameOf(absence.found) : undefined,
        });
      else {
        const said = { ...fault, meant: absence.meant, isDead: leadsNowhere(skill, path) };
        report(absence.kind, start.word, said, { fix: correction(same, start) });
      }
    }
  },
  examples: {
    valid: [
      {
        title: "The entry of any project, which a sibling happens to have",
        more: fenced("bun run src/index.ts"),
        siblings: [{ name: "berth-list", files: { "src/index.ts": "" } }],
      },
      {
        title: "A project's own skill, and a folder of that name in the project",
        path: ".claude/skills/tide-table/SKILL.md",
        more: fenced("sh skills/tide-table/tides.sh"),
        files: { "../../../skills/tide-table/tides.sh": "" },
      },
      {
        title: "A script that a comment in Chinese says to write",
        more: fenced("# 请自行编写查询脚本\nsh scripts/lookup.sh Brest"),
        files: { "scripts/tides.sh": "" },
      },
      {
        title: "A script that a comment says to write",
        more: fenced("# Write a small lookup script for your own ports\nsh scripts/lookup.sh Brest"),
        files: { "scripts/tides.sh": "" },
      },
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
        title: "A script that may be absent",
        more: `If a setup script exists, run it:\n\n${fenced("./scripts/prepare-berth.sh")}`,
        files: { "scripts/tides.sh": "" },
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
        title: "A command for another skill's folder",
        more: `In the \`berth-list\` skill's folder:\n\n${fenced("python3 scripts/chart.py")}`,
        siblings: [{ name: "berth-list", files: { "scripts/chart.py": "" } }],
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
        title: "A script of a prerequisite",
        more: `## Prerequisites\n\n- \`berth-list\` skill\n\n## Charts\n\n${fenced("python3 ../berth-list/chart.py")}`,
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
        title: "A translation that runs the script of the project's own skill",
        path: "translations/skills/tide-table/SKILL.md",
        more: fenced("sh .agents/skills/tide-table/tides.sh"),
        files: { "../../../.agents/skills/tide-table/tides.sh": "" },
      },
      {
        title: "A host's default workspace",
        more: fenced("sh ~/clawd/skills/tide-table/scripts/tides.sh"),
        files: { "scripts/tides.sh": "" },
      },
      {
        title: "A script with a fallback",
        more: `${fenced("python3 scripts/replay.py")}\n\nIf \`scripts/replay.py\` is missing, use the printed table.`,
        files: { "scripts/tides.py": "" },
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
      {
        title: "A script that the reader is to add",
        more: "<!-- TODO: Add your gauge scripts to scripts/ -->\n\nThen:\n\n```sh\npython scripts/gauge.py\n```",
        files: { "scripts/tides.py": "" },
      },
    ],
    invalid: [
      {
        title: "A web site's copy of the text alone",
        path: "site/public/tide-table/SKILL.md",
        more: fenced("sh ~/.claude/skills/tide-table/scripts/tides.sh"),
        repository: { "skills/tide-table/scripts/tides.sh": "" },
        marks: "~/.claude/skills/tide-table/scripts/tides.sh",
        severity: "suggestion",
      },
      {
        title: "A script of a skill higher up, to which the text sends the agent",
        path: "skills/sea/tide-table/SKILL.md",
        more: "Use the **sea-charts** skill:\n\n```sh\npython scripts/draw.py\n```",
        files: { "scripts/tides.py": "", "../../sea-charts/SKILL.md": "", "../../sea-charts/scripts/draw.py": "" },
        marks: "scripts/draw.py",
        severity: "suggestion",
      },
      {
        title: "A checkout at the place that the README gives",
        path: "skills/tide-table/SKILL.md",
        more: "```sh\npython ~/src/sea/skills/tide-table/tides.py\n```",
        files: { "tides.py": "" },
        repository: { "README.md": "git clone https://example.com/sea.git ~/src/sea\n" },
        marks: "~/src/sea/skills/tide-table/tides.py",
        fixed: { more: "```sh\npython tides.py\n```" },
        severity: "suggestion",
      },
      {
        title: "A sibling's script, by its path in a repository in which someone works",
        more: fenced("sh moon-phase/phase.sh"),
        siblings: [{ name: "moon-phase", files: { "phase.sh": "" } }],
        files: APPLICATION,
        marks: "moon-phase/phase.sh",
        severity: "suggestion",
      },
      {
        title: "The repository's script, which another block runs after changing to the checkout",
        path: "skills/tide-table/SKILL.md",
        more: `${fenced("cd ~/sea\nsh tools/release.sh check")}\n\nThen:\n\n${fenced("sh tools/release.sh push")}`,
        files: { ...OFFERED, "../../tools/release.sh": "" },
        marks: "tools/release.sh",
        severity: "suggestion",
      },
      {
        title: "Its own script, in a skill that also runs the repository's tools",
        ...runsOwn("skills/", { ...OFFERED, "../../scripts/sync.sh": "" }),
        more: `In this repository:\n\n${fenced("sh skills/tide-table/tides.sh\nsh scripts/sync.sh")}`,
        fixed: { more: `In this repository:\n\n${fenced("sh tides.sh\nsh scripts/sync.sh")}` },
        severity: "suggestion",
      },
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
      { title: "The author's checkout", ...runsOwn("~/code/sea/", {}), says: "author's checkout" },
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
      { title: "An application's skill", ...runsOwn("skills/", APPLICATION), severity: "suggestion" },
      {
        title: "A path that does not work in the application either",
        ...runsOwn("skills/sea/", APPLICATION),
        says: "neither in this repository",
      },
      { title: "The repository's place on its server", ...runsOwn("/srv/pilot/skills/", {}), severity: "suggestion" },
      {
        title: "The same, where the README offers the skill for installing",
        ...runsOwn("/srv/pilot/skills/", OFFERED),
      },
      { title: "The place of an agent's workspace", ...runsOwn("~/pilot/skills/", WORKSPACE), severity: "suggestion" },
      {
        title: "The place that the repository gives as its own",
        ...runsOwn("~/code/sea/skills/", { "../../AGENTS.md": "Logs are in /home/ann/code/sea/logs." }),
        severity: "suggestion",
      },
      { title: "Another author's checkout, in a workspace", ...runsOwn("~/code/sea/skills/", WORKSPACE) },
      {
        title: "A command that works on the repository's other skills",
        ...runsOwn("skills/", OFFERED),
        more: fenced("sh skills/tide-table/tides.sh skills/NAME"),
        severity: "suggestion",
        fixed: { more: fenced("sh tides.sh skills/NAME") },
      },
      {
        title: "A command that is labelled as the repository's",
        ...runsOwn("skills/", OFFERED),
        more: "- **In this repository**: `sh skills/tide-table/tides.sh`",
        severity: "suggestion",
        fixed: { more: "- **In this repository**: `sh tides.sh`" },
      },
      {
        title: "An installer puts the skill into a host's folder",
        ...runsOwn("skills/", { "../../install.sh": "cp -r skills/* ~/.claude/skills\n" }),
      },
      {
        title: "A skill for installing, in a repository in which agents work too",
        ...runsOwn("skills/", { ...OFFERED, "../../AGENTS.md": "# Sea" }),
        severity: "suggestion",
      },
      {
        title: "A README that calls it a collection",
        ...runsOwn("skills/", { "../../README.md": "A collection of prompts and skills for sailors." }),
      },
      {
        title: "A path that works in the repository, where nothing offers the skill for installing",
        ...runsOwn("skills/", { "../../README.md": "# Pilot" }),
        severity: "suggestion",
      },
      {
        title: "A skill that drives the application around it",
        path: "skills/tide-table/SKILL.md",
        more: fenced("node src/main.js"),
        files: { ...APPLICATION, ...OFFERED },
        marks: "src/main.js",
        severity: "suggestion",
      },
      {
        title: "A script of an agent's workspace",
        path: "skills/tide-table/SKILL.md",
        more: fenced("python3 common/where.py"),
        files: { "../../common/where.py": "", ...WORKSPACE },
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
        title: "A sibling that is meant to be installed too",
        more: fenced("python3 ../berth-list/chart.py"),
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
        title: "The path from the skill's folder is given too",
        path: "skills/tide-table/SKILL.md",
        more: `${fenced("sh {baseDir}/tides.sh")}\n\nWithout a host:\n\n${fenced("sh skills/tide-table/tides.sh")}`,
        files: { "tides.sh": "", ...OFFERED },
        marks: "skills/tide-table/tides.sh",
        severity: "suggestion",
        fixed: { more: `${fenced("sh {baseDir}/tides.sh")}\n\nWithout a host:\n\n${fenced("sh tides.sh")}` },
      },
      {
        title: "A prerequisite, by its place in the checkout",
        more: `## Prerequisites\n\n- The \`jq\` command\n- \`berth-list\` skill\n\n## Charts\n\n${fenced("python3 skills/berth-list/chart.py")}`,
        path: "skills/tide-table/SKILL.md",
        files: { "../berth-list/SKILL.md": "", "../berth-list/chart.py": "", ...OFFERED },
        marks: "skills/berth-list/chart.py",
        says: "../berth-list/chart.py",
      },
      {
        title: "The checkout's path in passing, in a skill for installing",
        path: "skills/tide-table/SKILL.md",
        more: "Ports are read from the project root.\n\n- Tides: `sh skills/tide-table/tides.sh`",
        files: { "tides.sh": "", ...OFFERED },
        marks: "skills/tide-table/tides.sh",
        severity: "suggestion",
        fixed: { more: "Ports are read from the project root.\n\n- Tides: `sh tides.sh`" },
      },
      {
        title: "The same as an order, where only files are read from the root",
        ...runsOwn("skills/", OFFERED),
        more: `Ports are read from the project root.\n\n${fenced("sh skills/tide-table/tides.sh")}`,
        fixed: { more: `Ports are read from the project root.\n\n${fenced("sh tides.sh")}` },
      },
      {
        title: "After a change of folder",
        ...runsOwn("skills/", OFFERED),
        more: fenced('cd "$SEA" && sh skills/tide-table/tides.sh'),
        severity: "suggestion",
        fixed: { more: fenced('cd "$SEA" && sh tides.sh') },
      },
      { title: "Where a host mounts its skills", ...runsOwn("/skills/", OFFERED), severity: "suggestion" },
      {
        title: "A script of a project that the text enters",
        more: `${fenced("python3 scripts/survey.py")}\n\nIts logs:\n\n${fenced("cd ~/harbour-survey")}`,
        files: { "scripts/tides.py": "" },
        marks: "scripts/survey.py",
        severity: "suggestion",
      },
      {
        title: "A collection for an OpenClaw workspace",
        ...runsOwn("skills/", { "../../README.md": "Copy the skills into your OpenClaw workspace." }),
        severity: "suggestion",
      },
      {
        title: "A collection of skills for OpenClaw",
        ...runsOwn("skills/", { "../../README.md": "# OpenClaw skills for sailors" }),
        severity: "suggestion",
      },
      {
        title: "An installer fills a workspace",
        ...runsOwn("skills/", { "../../install.sh": 'cp -r skills/. "$WORKSPACE/skills"\n' }),
        severity: "suggestion",
      },
      {
        title: "A skill at the root of an agent's workspace",
        ...runsOwn("", { "../SOUL.md": "# Pilot" }),
        path: "pilot/tide-table/SKILL.md",
        severity: "suggestion",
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
        title: "A plugin whose README has it cloned and used there",
        ...runsOwn("skills/", {
          ...PLUGIN,
          "../../README.md": fenced("git clone https://example.com/sea.git\ncd sea"),
        }),
        severity: "suggestion",
      },
      {
        title: "The same, where the README has the plugin installed too",
        ...runsOwn("skills/", {
          ...PLUGIN,
          "../../README.md": fenced("git clone https://example.com/sea.git\ncd sea\nclaude plugin install sea"),
        }),
        severity: "warning",
      },
      {
        title: "A command that the README gives for the checkout",
        ...runsOwn("skills/", { ...PLUGIN, "../../README.md": fenced("sh skills/tide-table/tides.sh") }),
        severity: "suggestion",
      },
      {
        title: "A test of the repository",
        more: fenced("sh checks/__tests__/tides.sh"),
        files: { "../../checks/__tests__/tides.sh": "" },
        marks: "checks/__tests__/tides.sh",
        severity: "suggestion",
      },
      {
        title: "Where the README has the repository cloned",
        ...runsOwn("~/sea/skills/", { "../../README.md": "Clone it to `~/sea`, or use `npx skills add sea/tides`." }),
        severity: "suggestion",
      },
      {
        title: "A folder that the README has copied along",
        path: "skills/tide-table/SKILL.md",
        more: fenced("python3 scripts/chart.py"),
        files: {
          "../../scripts/chart.py": "",
          "../../README.md": "cp -r sea/skills/* .claude/skills/\ncp sea/scripts/* scripts/",
        },
        marks: "scripts/chart.py",
        severity: "suggestion",
      },
      {
        title: "A check for whoever changes the skill",
        ...runsOwn("skills/", OFFERED),
        more: `After changing this skill:\n\n${fenced("sh skills/tide-table/tides.sh")}`,
        severity: "suggestion",
        fixed: { more: `After changing this skill:\n\n${fenced("sh tides.sh")}` },
      },
      {
        title: "A script of a sibling that the text sends the agent to",
        more: `Draw it with berth-list:\n\n${fenced("python3 scripts/chart.py")}`,
        siblings: [{ name: "berth-list", files: { "scripts/chart.py": "" } }],
        marks: "scripts/chart.py",
        says: "in the skill berth-list",
        severity: "suggestion",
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
