import {
  isInstalledWhole,
  isKeptForOwnUse,
  isSharedAmongSkills,
  isUsedInPlace,
  pluginFoldersOf,
  projectOf,
} from "@skillcheck/analysis";
import {
  ancestorsOf,
  skillFileIn,
  defineRule,
  groupBy,
  isWithin,
  joinPath,
  plural,
  quote,
  type Match,
  type Reference,
  type Severity,
  type Skill,
} from "@skillcheck/core";
import { guidesOf, isForAgent, isInstruction, isTool } from "../agent-files.js";
import { homeFoldersIn, isInSample, mayBeOwnersHome } from "../home-folders.js";
import { repeats } from "../messages.js";
import { SPECIFICATION } from "../sources.js";

const LICENCE = /\/(?:licen[cs]e|copying|notice)[\w.-]*$/i;
const SCRIPT = /^(?:py|sh|bash|[cm]?[jt]s|ps1|rb)$/;
/** Where more supporting files than this have the fault, one search and replace mends it. */
const MOST_FILES_APART = 3;
const WORKSPACE = { "../../SOUL.md": "# Pilot", "../../TOOLS.md": "The charts are in /Users/ingrid/charts." };

/** One file's paths of a kind. */
interface Fault {
  /** A baseline knows the finding by this one. */
  readonly first: Reference | Match;
  readonly marked: Reference | Match;
  readonly path: string;
  readonly count: number;
  readonly severity: Severity;
}

interface Folded {
  readonly otherFiles: number;
}

const andMore = ({ count, otherFiles }: Fault & Folded): string =>
  `${repeats(count)}${otherFiles > 0 ? ` ${plural(otherFiles, "other file")} of the skill have such paths too.` : ""}`;

export const pathOutsideSkill = defineRule({
  name: "path-outside-skill",
  severity: "warning",
  summary: "A skill depends on no file that stays behind when it is installed.",
  why: "Installers copy the skill's folder, or its plugin's, and nothing else. A link that leaves it, or a path in one person's home folder, works only on the author's machine. It is only a suggestion where the skill may well work as it is: a link to another skill, which is often installed with it, a link from a project's or an application's own skill, one in a repository that is cloned or linked whole or says nothing of installing, a link to what lies among the skills in skills/ unless the README has them installed one by one, a link to the licence, a link in notes that SKILL.md does not lead to, and a home folder in an example, a block of data, a supporting guide (mostly sample output) or a stray script that nothing uses, and a home folder in a skill that is run in its own project, workspace or private collection, unless something shows that it is somebody else's. A home folder in a comment, and a service's, are left alone. More than three supporting files with the fault make one finding.",
  help: "Move the file into the skill, or link to it by its URL. Refer to another skill by its name.",
  source: SPECIFICATION,
  needs: "text",
  messages: {
    link: (fault: Fault & Folded) => ({
      message: `${quote(fault.path)} is outside the skill, and is not installed with it.${andMore(fault)}`,
      severity: fault.severity,
    }),
    home: (fault: Fault & Folded) => ({
      message: `${quote(fault.path)} is one person's home folder.${andMore(fault)}`,
      help: "Write the path from the skill's folder, or from ~.",
      severity: fault.severity,
    }),
  },
  check({ skill, report }) {
    const guides = [skill.main, ...guidesOf(skill)];
    const linking = skill.layout === "folder" ? guides.filter(({ text }) => text.includes("../")) : [];
    const links = linking.flatMap((file): Fault[] => {
      const found = skill.referencesIn(file).filter((reference) => leaves(skill, reference));
      if (!found[0]) return [];
      const stranded = found.find((link) => !mayStillResolve(skill, link) && !LICENCE.test(link.path));
      const severity = stranded && isInstruction(skill, file) ? "warning" : "suggestion";
      const marked = stranded ?? found[0];
      return [{ first: found[0], marked, path: marked.path, count: found.length, severity }];
    });
    const scripts = skill.supportingFiles.filter((file) => SCRIPT.test(file.extension) && isForAgent(skill, file));
    const homes = [...guides, ...scripts].flatMap((file): Fault[] => {
      const found = homeFoldersIn(skill, file);
      if (!found[0]) return [];
      const isUsed = file.isMarkdown
        ? file === skill.main && !found.every((home) => isInSample(skill, home))
        : isTool(skill, file);
      const severity = isUsed && !found.every((home) => mayBeOwnersHome(skill, home)) ? "warning" : "suggestion";
      return [{ first: found[0], marked: found[0], path: found[0].text, count: found.length, severity }];
    });
    for (const fault of folded(skill, links)) report("link", fault.marked, fault, { identifiedBy: fault.first.at });
    for (const fault of folded(skill, homes)) report("home", fault.marked, fault);
  },
  examples: {
    valid: [
      {
        title: "A file of a plugin that only a marketplace declares",
        path: "sea/skills/tide-table/SKILL.md",
        more: "See [ports](../../shared/ports.md).",
        repository: {
          "sea/shared/ports.md": "",
          ".claude-plugin/marketplace.json": '{ "plugins": [{ "name": "sea", "source": "./sea" }] }',
        },
      },
      { title: "A home inside a container", more: "Mount it with `-v ./charts:/home/pilot/charts`." },
      { title: "A stand-in for any name", more: "Look for `/Users/realname/` and `/home/users/a/`." },
      { title: "An application's route", more: "A deep link opens `/home/harbours/12`." },
      { title: "An example in Korean", more: "경로를 적는다. 예: `/Users/ingrid/charts/leith.svg`" },
      { title: "A made-up account", more: "Rewrite private paths as /Users/demo/charts." },
      {
        title: "A link within the plugin",
        more: "See [ports](../../common/ports.md).",
        path: "sea/skills/tide-table/SKILL.md",
        files: { "../../common/ports.md": "", "../../.claude-plugin/plugin.json": "{}" },
      },
      {
        title: "A link within the skill that holds this one",
        more: "See [the sea](../SKILL.md).",
        path: "skills/sea/tide-table/SKILL.md",
        siblings: [{ name: "sea" }],
      },
      { title: "A broken link, which spec/reference-missing reports", more: "See [ports](../ports.md)." },
      { title: "Anybody's home", more: "Logs are in `~/tides`, `/Users/yourname/tides` or `/home/runner/work`." },
      { title: "An example", more: "Give the whole path, such as `/Users/ingrid/tides.csv`." },
      { title: "A line of a dialogue", more: 'User: "Read the log in /Users/ingrid/tides."' },
      { title: "Sample output", more: "```\nSaved the chart to /Users/ingrid/chart.png\n```" },
      { title: "Where the skill came from", fields: "metadata:\n  origin: /Users/ingrid/Downloads/tides" },
      { title: "A service's account", more: "```sh\nuseradd gauge\ncp gauge.conf /home/gauge/\n```" },
      {
        title: "A script's comments",
        files: {
          "scripts/tides.py": '"""Usage: tides.py /Users/ingrid/ports.csv"""\nROOT = here()  # /home/ingrid/sea\n',
        },
      },
      { title: "A web address", more: "See https://example.com/home/tides/today." },
      { title: "The fixed account of CoreOS", more: "The node keeps its backup in /home/core/backup." },
      { title: "What not to write", more: "Don't reference `/Users/ingrid/tides` in a report." },
      { title: "A copy into a container", more: "Run `docker cp charts gauge:/home/gauge/charts`." },
    ],
    invalid: [
      {
        title: "A folder that the skills share",
        path: "skills/tide-table/SKILL.md",
        more: "See [ports](../shared/ports.md).",
        files: { "../shared/ports.md": "" },
        repository: { "README.md": "Run `cp -r skills/* ~/.claude/skills`." },
        marks: "../shared/ports.md",
        severity: "suggestion",
      },
      {
        title: "The same, where each skill is installed alone",
        path: "skills/tide-table/SKILL.md",
        more: "See [the moon](../moon-phase/SKILL.md) and [ports](../shared/ports.md).",
        files: { "../shared/ports.md": "" },
        siblings: [{ path: "skills/moon-phase/SKILL.md", name: "moon-phase" }],
        repository: { "README.md": "Run `npx skills add sea/tides`." },
        marks: "../shared/ports.md",
        severity: "warning",
      },
      {
        title: "An installer that links to the checkout",
        path: "skills/tide-table/SKILL.md",
        more: "See [ports](../../docs/ports.md).",
        repository: { "docs/ports.md": "", "install.sh": 'ln -s "$PWD"/skills/* ~/.claude/skills/' },
        marks: "../../docs/ports.md",
        severity: "suggestion",
      },
      {
        title: "A collection with any word on installing",
        path: "tide-table/SKILL.md",
        more: "Read `/home/ingrid/charts/ports.md`.",
        repository: { ".git/HEAD": "", "README.md": "Put the folder that you want into:\n\n    ~/.claude/skills/" },
        marks: "/home/ingrid",
        severity: "warning",
      },
      {
        title: "One person's own collection",
        path: "tide-table/SKILL.md",
        more: "Read `/home/ingrid/charts/ports.md`.",
        repository: { ".git/HEAD": "", "README.md": "# My skills" },
        marks: "/home/ingrid",
        severity: "suggestion",
      },
      {
        title: "The repository's licence",
        more: "See [the licence](../../LICENSE).",
        files: { "../../LICENSE": "MIT" },
        marks: "../../LICENSE",
        severity: "suggestion",
      },
      {
        title: "A link to another skill",
        more: "See [moon](../moon-phase/SKILL.md).",
        siblings: [{ name: "moon-phase" }],
        marks: "../moon-phase/SKILL.md",
        severity: "suggestion",
      },
      {
        title: "A link to a file of the repository",
        more: "See [ports](../../docs/ports.md).",
        path: "skills/tide-table/SKILL.md",
        files: { "../../docs/ports.md": "" },
        marks: "../../docs/ports.md",
        severity: "warning",
      },
      {
        title: "The same where the README has all skills linked",
        more: "See [ports](../shared/ports.md).",
        path: "skills/tide-table/SKILL.md",
        files: { "../shared/ports.md": "", "../../README.md": 'Run `ln -s "$PWD/skills" ~/.claude/skills`.' },
        marks: "../shared/ports.md",
        severity: "suggestion",
      },
      {
        title: "The same from a project's own skill",
        more: "See [ports](../../../docs/ports.md).",
        path: ".claude/skills/tide-table/SKILL.md",
        files: { "../../../docs/ports.md": "" },
        marks: "../../../docs/ports.md",
        severity: "suggestion",
      },
      {
        title: "The same from an application's skill",
        more: "See [ports](../../docs/ports.md).",
        path: "skills/tide-table/SKILL.md",
        files: { "../../docs/ports.md": "", "../../Cargo.toml": "" },
        marks: "../../docs/ports.md",
        severity: "suggestion",
      },
      {
        title: "A value in sample data",
        more: '```json\n{ "chart": "/Users/ingrid/charts/leith.png" }\n```',
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      {
        title: "An example's input",
        more: "## Examples\n\n```sh\ntides /Users/ingrid/ports.csv\n```",
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      {
        title: "An example's program",
        more: "## Examples\n\n```sh\n/Users/ingrid/sea/bin/tides Leith\n```",
        marks: "/Users/ingrid",
        severity: "warning",
      },
      {
        title: "A home folder in a guide",
        files: { "references/errors.md": "It prints `cannot open /Users/ingrid/ports.csv`." },
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      { title: "The author's home", more: "Read `/Users/ingrid/tides/ports.csv`.", marks: "/Users/ingrid" },
      {
        title: "The owner's home, in a personal agent's workspace",
        more: "Read `/Users/ingrid/tides/ports.csv`.",
        path: "skills/tide-table/SKILL.md",
        files: WORKSPACE,
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      {
        title: "Somebody else's, in a skill that was copied there",
        more: "Read `/Users/ing/tides/ports.csv`.",
        path: "skills/tide-table/SKILL.md",
        files: WORKSPACE,
        marks: "/Users/ing",
        severity: "warning",
      },
      {
        title: "In many scripts",
        files: Object.fromEntries(Array.from("abcd", (name) => [`scripts/${name}.sh`, "cd /home/ingrid/tides\n"])),
        marks: "/home/ingrid",
        says: "3 other files",
      },
      {
        title: "In a stray script",
        files: { "try-once.py": 'open("/Users/ingrid/ports.csv")' },
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      {
        title: "In a script",
        files: { "scripts/tides.py": 'PORTS = r"C:\\Users\\ingrid\\ports.csv"' },
        marks: "C:\\Users\\ingrid",
      },
      {
        title: "A home folder in a project's own skill",
        more: "Read `/Users/ingrid/tides/ports.csv`.",
        path: ".claude/skills/tide-table/SKILL.md",
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      {
        title: "The same in a skill that came from a registry",
        more: "Read `/Users/ingrid/tides/ports.csv`.",
        path: ".claude/skills/tide-table/SKILL.md",
        files: { "_meta.json": "{}" },
        marks: "/Users/ingrid",
        severity: "warning",
      },
      {
        title: "A made-up project",
        more: "Call `chart /Users/ingrid/code/my-app`.",
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      {
        title: "A labelled line of output",
        more: "```\nChart path: /Users/ingrid/charts/leith.png\n```",
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      { title: "What not to forget", more: "Don't forget `/Users/ingrid/tides/ports.csv`.", marks: "/Users/ingrid" },
      {
        title: "A labelled order",
        more: "```\nRun: /Users/ingrid/tides.sh\n```",
        marks: "/Users/ingrid",
        severity: "warning",
      },
    ],
  },
});

function leaves(skill: Skill, { form, target }: Reference): boolean {
  const { tree, folder } = skill.source;
  if (form === "mention" || target.status !== "found" || target.isInsideSkill) return false;
  // A skill within another is installed with it.
  const installed = ancestorsOf(folder).filter(
    (each) => pluginFoldersOf(skill).includes(each) || skillFileIn(tree, each) !== undefined,
  );
  return !installed.some((each) => isWithin(each, joinPath(folder, target.path)));
}

function mayStillResolve(skill: Skill, { target }: Reference): boolean {
  if (isUsedInPlace(skill) || isInstalledWhole(skill) || isKeptForOwnUse(skill)) return true;
  const { tree, folder } = skill.source;
  const path = joinPath(folder, target.path);
  const project = projectOf(skill);
  if (project !== undefined && isWithin(project, path)) return true;
  return (
    isSharedAmongSkills(skill, path) ||
    [path, ...ancestorsOf(path)].some((each) => skillFileIn(tree, each) !== undefined)
  );
}

/** SKILL.md keeps its own finding. The other files' make one for each severity, where they are many. */
function folded(skill: Skill, faults: readonly Fault[]): (Fault & Folded)[] {
  const groups = groupBy(faults, ({ first, severity }) => (first.at.file === skill.main.path ? "main" : severity));
  return [...groups.values()].flatMap((group) =>
    group.length > MOST_FILES_APART
      ? [{ ...group[0], otherFiles: group.length - 1 }]
      : group.map((fault) => ({ ...fault, otherFiles: 0 })),
  );
}
