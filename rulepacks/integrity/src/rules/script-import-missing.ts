import { isInstalledWhole, isOffered, isRunBySkill, isUsedInPlace, workingScriptsOf } from "@skillcheck/analysis";
import { defineRule, isInAgentsView, parentOf, quote, relativePath, type Skill } from "@skillcheck/core";
import { isCopiedByInstaller, isInstalled, isOnlyForInstalling } from "../repository/installation.js";
import { isInRequiredSibling, siblingAround, speaksOf, whereabouts } from "../repository/siblings.js";
import { severityFor } from "../severity.js";
import { isShownToRun } from "../starts/in-use.js";
import { unmetNeedsOf } from "../starts/script-needs.js";

/** Where skills keep the scripts that they run. */
const IN_USUAL_PLACE = /^(?:[^/]+$|(?:scripts|bin|lib|src|hooks|tools)\/)/i;

const RUN_PYTHON = "Run `python3 scripts/tides.py`.";
const IMPORTS_COMMON = 'import sys\nsys.path.insert(0, str(Path(__file__).parents[3] / "common"))\nimport harbours\n';
const OWN_FOLDER = 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\n';

export const scriptImportMissing = defineRule({
  name: "script-import-missing",
  severity: "warning",
  summary: "What a script imports, sources or runs by its path is there once the skill is installed.",
  why: "Installers copy the skill's folder, or its plugin's, and nothing else. A script that reaches beyond that works in the author's checkout and fails for everyone else. This follows relative imports, Python's `sys.path`, and shell paths that start from the script's own folder, and reports the first file of each outside folder. It is a warning where a command or a hook leads to the script, and the file is either missing from the skill or stays behind when the skill is installed: its plugin or its repository is no program and no folder in which agents work, and the skill is offered for installing or lies in `skills/`. Any other script may work as it is, and gives a suggestion. The examples show each case.",
  help: "Put the file into the skill, or correct the path.",
  source: "https://agentskills.io/specification",
  needs: "text",
  supersedes: ["best-practices/script-undeclared-dependency"],
  messages: {
    missing: ({ written, isSure }: { written: string; isSure: boolean }) => ({
      message: `The script needs ${quote(written)}, which is not where it looks.`,
      severity: severityFor(isSure),
    }),
    outside: ({ written, where, isSure }: { written: string; where: string; isSure: boolean }) => ({
      message: `The script needs ${quote(written)}, which is ${where}, and is not installed with it.`,
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    const seen = new Set<string>();
    for (const script of workingScriptsOf(skill)) {
      // Other folders also hold stored results and copies of other projects' code.
      if (!IN_USUAL_PLACE.test(script.file.path) && !isInAgentsView(skill, script.file)) continue;
      for (const { written, at, sought, found } of unmetNeedsOf(skill, script)) {
        // The files of one folder are one fault.
        const fault = found === undefined ? folderOrFileOf(written) : parentOf(found);
        if (seen.has(fault) || seen.has(written) || (found !== undefined && isAtHand(skill, found))) continue;
        if (!isRunBySkill(skill, script.file)) break;
        seen.add(fault).add(written);
        const isAbsent = found === undefined ? isLost(skill, sought) : isLeftBehind(skill, found);
        const isSure = isAbsent && isShownToRun(skill, script.file);
        if (found === undefined) report("missing", at, { written, isSure });
        else report("outside", at, { written, where: whereabouts(skill, found), isSure });
      }
    }
  },
  examples: {
    valid: [
      {
        title: "A shared folder that a script in install/ copies too",
        path: "skills/tide-table/SKILL.md",
        more: "Run `node tides.js`.",
        files: { "tides.js": 'require("../_lib/ports.js");\n', "../_lib/ports.js": "" },
        repository: { "install/setup.sh": "cp -r skills/_lib ~/.claude/skills/_lib" },
      },
      {
        title: "A virtual environment that the script makes",
        more: "Run `sh scripts/tides.sh`.",
        files: {
          "scripts/tides.sh": `${OWN_FOLDER}ENV="$HERE/tides-env"\npython3 -m venv "$ENV"\n. "$ENV/bin/activate"\n[ -f "$HERE/local.sh" ] && . "$HERE/local.sh"\n`,
        },
      },
      {
        title: "A file of the plugin for OpenClaw that holds the skill",
        path: "sea/skills/tide-table/SKILL.md",
        more: "Run `node tides.js`.",
        files: { "tides.js": 'require("../../ports.js");\n', "../../ports.js": "", "../../openclaw.plugin.json": "{}" },
      },
      {
        title: "The skill's own file, by its place once installed",
        path: "library/tide-table/SKILL.md",
        more: "Run `sh tides.sh`.",
        files: { "tides.sh": `${OWN_FOLDER}sh "$HERE/../../skills/tide-table/ports.sh"\n`, "ports.sh": "" },
      },
      {
        title: "A sibling's folder that is tested for",
        more: "Run `sh tides.sh`.",
        files: { "tides.sh": `${OWN_FOLDER}if [ -d "$HERE/../horn" ]; then\n  sh "$HERE/../horn/sound.sh"\nfi\n` },
      },
      {
        title: "Code that has been put away",
        files: {
          "hooks/legacy/index.js": 'import "./start.js";\n',
          "hooks/legacy/start.js": 'import { ports } from "../ports.js";\n',
        },
      },
      {
        title: "A module of the plugin",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": IMPORTS_COMMON,
          "../../common/harbours.py": "",
          "../../.claude-plugin/plugin.json": "{}",
        },
      },
      {
        title: "A file that is sourced if it is there",
        more: "Run `bash scripts/tides.sh`.",
        files: { "scripts/tides.sh": `${OWN_FOLDER}[ -f "$HERE/local.sh" ] && . "$HERE/local.sh"\n` },
      },
      {
        title: "The same, through a variable",
        more: "Run `bash scripts/tides.sh`.",
        files: { "scripts/tides.sh": `${OWN_FOLDER}LIB="$HERE/local.sh"\nif [ -f "$LIB" ]; then . "$LIB"; fi\n` },
      },
      {
        title: "A sibling that the skill says it needs",
        more: "Requires the berth-list skill. Run `bash scripts/tides.sh`.",
        files: { "scripts/tides.sh": `${OWN_FOLDER}source $HERE/../../berth-list/lib.sh\n` },
        siblings: [{ name: "berth-list", files: { "lib.sh": "" } }],
      },
      {
        title: "A folder that the repository's installer copies",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": IMPORTS_COMMON,
          "../../common/harbours.py": "",
          "../../install.sh": 'cp -r "$ROOT/skills" "$ROOT/common" ~/.claude\n',
        },
      },
      {
        title: "A sibling that the repository's installer copies too",
        path: "skills/tide-table/SKILL.md",
        more: "Run `bash scripts/tides.sh`.",
        files: {
          "scripts/tides.sh": `${OWN_FOLDER}source $HERE/../../berth-list/lib.sh\n`,
          "../berth-list/lib.sh": "",
          "../../scripts/install-skills.sh": 'cp -r "$ROOT/skills" ~/.claude\n',
        },
      },
      {
        title: "TypeScript imported by its compiled name",
        more: "Run `bun scripts/tides.ts`.",
        files: { "scripts/tides.ts": 'import "./ports.js";\n', "scripts/ports.ts": "" },
      },
      {
        title: "A fallback for a module that is there",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py":
            'import sys\ntry:\n  import ports\nexcept ImportError:\n  sys.path.insert(0, str(Path(__file__).parents[3] / "common"))\n  import harbours\n',
          "scripts/ports.py": "",
          "../../common/harbours.py": "",
        },
      },
      {
        title: "Python modules that are compiled or generated",
        more: RUN_PYTHON,
        files: { "scripts/tides.py": "from .fast import fit\nfrom ._version import tag\n", "scripts/fast.pyx": "" },
      },
      {
        title: "A module whose name says that it is generated",
        more: "Run `node scripts/tides.mjs`.",
        files: { "scripts/tides.mjs": 'import "./ports.generated.js";\n' },
      },
      {
        title: "A stored result",
        files: { "runs/notes.md": "Run `node second/answer.ts`.", "runs/second/answer.ts": 'import "./db";\n' },
      },
      {
        title: "Settings that each user copies from a model",
        more: "Run `node scripts/tides.cjs`.",
        files: { "scripts/tides.cjs": 'require("./ports");\n', "scripts/ports.example.cjs": "" },
      },
      {
        title: "A compiled add-on",
        more: "Run `node scripts/tides.cjs`.",
        files: { "scripts/tides.cjs": 'require("./harmonics.node");\n' },
      },
      {
        title: "A hidden folder that a tool makes",
        more: "Run `node scripts/tides.cjs`.",
        files: { "scripts/tides.cjs": 'require("../.state/ports.cjs");\n' },
      },
    ],
    invalid: [
      {
        title: "A module of the repository",
        more: RUN_PYTHON,
        files: { "scripts/tides.py": IMPORTS_COMMON, "../../common/harbours.py": "" },
        marks: "harbours",
        says: "../../common/harbours.py",
      },
      {
        title: "Two modules of one folder",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": `${IMPORTS_COMMON}import buoys\n`,
          "../../common/harbours.py": "",
          "../../common/buoys.py": "",
        },
        marks: "harbours",
      },
      {
        title: "A sibling's shell library",
        more: "Run `bash scripts/tides.sh`.",
        files: { "scripts/tides.sh": `${OWN_FOLDER}source $HERE/../../berth-list/lib.sh\n` },
        siblings: [{ name: "berth-list", files: { "lib.sh": "" } }],
        marks: "$HERE/../../berth-list/lib.sh",
        says: "berth-list",
      },
      {
        title: "A sibling that the text speaks of",
        more: "Run `bash scripts/tides.sh`, which builds on berth-list.",
        files: { "scripts/tides.sh": `${OWN_FOLDER}source $HERE/../../berth-list/lib.sh\n` },
        siblings: [{ name: "berth-list", files: { "lib.sh": "" } }],
        marks: "$HERE/../../berth-list/lib.sh",
        severity: "suggestion",
      },
      {
        title: "A module of a repository in which agents work",
        path: "skills/tide-table/SKILL.md",
        more: RUN_PYTHON,
        files: { "scripts/tides.py": IMPORTS_COMMON, "../../common/harbours.py": "", "../../AGENTS.md": "# Sea" },
        marks: "harbours",
        severity: "suggestion",
      },
      {
        title: "A module of the marketplace around the skill's plugin",
        path: "plugins/sea/tide-table/SKILL.md",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": IMPORTS_COMMON,
          "../../common/harbours.py": "",
          "../../../AGENTS.md": "# Sea",
          "../.claude-plugin/plugin.json": "{}",
        },
        marks: "harbours",
      },
      {
        title: "A repository that is cloned as the agent's workspace",
        path: "skills/tide-table/SKILL.md",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": IMPORTS_COMMON,
          "../../common/harbours.py": "",
          "../../README.md": "Start with `git clone https://example.com/sea.git ~/.openclaw/workspace`.",
        },
        marks: "harbours",
        severity: "suggestion",
      },
      {
        title: "A repository that is added to a project as a submodule",
        path: "skills/tide-table/SKILL.md",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": IMPORTS_COMMON,
          "../../common/harbours.py": "",
          "../../README.md": "Run `git submodule add https://example.com/sea.git .claude/sea`.",
        },
        marks: "harbours",
        severity: "suggestion",
      },
      {
        title: "A folder among others in a workspace",
        path: "studies/tide-table/SKILL.md",
        more: RUN_PYTHON,
        files: { "scripts/tides.py": IMPORTS_COMMON, "../../common/harbours.py": "" },
        marks: "harbours",
        severity: "suggestion",
      },
      {
        title: "A skill deep in an application",
        path: "knowledge/skills/tide-table/SKILL.md",
        more: "Run `node scripts/tides.mjs`.",
        files: {
          "scripts/tides.mjs": 'import "../../../../server/ports.mjs";\n',
          "../../../server/ports.mjs": "",
          "../../../package.json": "{}",
        },
        marks: "../../../../server/ports.mjs",
        severity: "suggestion",
      },
      {
        title: "A Python module that was never added",
        more: RUN_PYTHON,
        files: { "scripts/tides.py": "from .ports import north\n" },
        marks: ".ports",
      },
      {
        title: "Two modules of a package that was never added",
        more: RUN_PYTHON,
        files: { "scripts/tides.py": "from .ports.north import leith\nfrom .ports.south import dover\n" },
        marks: ".ports.north",
      },
      {
        title: "A skill of an agent whose README tells how to install others",
        path: "skills/tide-table/SKILL.md",
        more: RUN_PYTHON,
        files: {
          "scripts/tides.py": IMPORTS_COMMON,
          "../../common/harbours.py": "",
          "../../requirements.txt": "",
          "../../agent/skill_loader.py": 'read("SKILL.md")',
          "../../README.md": "Add more with `pilot skill install NAME`.",
        },
        marks: "harbours",
        severity: "suggestion",
      },
      {
        title: "A module that was never added",
        more: "Run `node scripts/tides.mjs`.",
        files: { "scripts/tides.mjs": 'import { ports } from "./ports.mjs";\n' },
        marks: "./ports.mjs",
      },
      {
        title: "In a module that the script imports",
        more: "Run `node scripts/tides.mjs`.",
        files: { "scripts/tides.mjs": 'import "./ports";\n', "scripts/ports.js": 'import "./buoys.js";\n' },
        marks: "./buoys.js",
      },
      {
        title: "Code for the user's project",
        more: "See `service/server.ts` and `service/routes.ts` for the set-up.",
        files: { "service/server.ts": 'import "../database";\n', "service/routes.ts": 'import "./server";\n' },
        marks: "../database",
        severity: "suggestion",
      },
      {
        title: "A file that is copied into the project",
        more: "Add it with `cp berths.ts src/`.",
        files: { "berths.ts": 'import "./database";\n' },
        marks: "./database",
        severity: "suggestion",
      },
      {
        title: "Code in another folder that the text runs",
        more: "Run `bun service/server.ts`.",
        files: { "service/server.ts": 'import "../database";\n' },
        marks: "../database",
      },
      {
        title: "A starter kit that the text runs",
        more: "Run `bun starter/server.ts`.",
        files: { "starter/server.ts": 'import "../database";\n' },
        marks: "../database",
      },
      {
        title: "A namesake of the script that is run",
        more: "Run `node index.js`.",
        files: { "index.js": "", "lib/old/index.js": 'import "./database";\n' },
        marks: "./database",
        severity: "suggestion",
      },
      {
        title: "A program that nothing starts",
        files: { "src/index.ts": 'import "./draft";\n', "src/draft.ts": 'import "./database";\n' },
        marks: "./database",
        severity: "suggestion",
      },
      {
        title: "A skill that is to be installed beside the plugin's",
        more: "Get `berth-list` first. Run `node tides.cjs`.",
        files: { "tides.cjs": 'require("../berth-list/api.js");\n', "../../.claude-plugin/plugin.json": "{}" },
        marks: "../berth-list/api.js",
        severity: "suggestion",
      },
      {
        title: "A module that another place may have",
        more: "Run `node scripts/tides.mjs`.",
        files: { "scripts/tides.mjs": 'import "../../../lib/ports.mjs";\n' },
        marks: "../../../lib/ports.mjs",
        severity: "suggestion",
      },
    ],
  },
});

/** Whether a file outside the skill is there all the same where the skill is used. */
function isAtHand(skill: Skill, path: string): boolean {
  return isUsedInPlace(skill) || isInRequiredSibling(skill, path) || isCopiedByInstaller(skill, path);
}

/** Whether a file that is nowhere should have come with the skill. A folder beside it that the text names is got apart. */
function isLost(skill: Skill, path: string): boolean {
  const beside = /^\.\.\/(?<name>[\w-]+)\//.exec(relativePath(skill.source.folder, path))?.groups?.["name"];
  const isGotApart =
    beside !== undefined && skill.files.some(({ isMarkdown, text }) => isMarkdown && speaksOf(text, beside));
  return isInstalled(skill, path) && !isGotApart;
}

/** Whether the skill is installed without a file of its repository. A sibling that the text speaks of goes with it. */
function isLeftBehind(skill: Skill, path: string): boolean {
  const sibling = siblingAround(skill, path);
  if (isInstalledWhole(skill) || (sibling !== undefined && speaksOf(skill.main.text, sibling))) return false;
  // Installers look in `skills/`. Folders among others at a repository's root may be any kind of workspace.
  return isOnlyForInstalling(skill) && (isOffered(skill) || skill.source.folder.includes("/skills/"));
}

/** The folder of a path or the package of a Python module such as `.ports.north`, unless that is the script's own. */
function folderOrFileOf(written: string): string {
  const folder = /^(\.+\w[\w.]*)\.\w+$/.exec(written)?.[1] ?? parentOf(written);
  return folder.length < 2 ? written : folder;
}
