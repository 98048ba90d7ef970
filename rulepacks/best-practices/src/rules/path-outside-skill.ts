import { anyOf, definePatterns, pattern } from "@skillcheck/analysis";
import {
  ancestorsOf,
  skillFileIn,
  defineRule,
  isWithin,
  joinPath,
  quote,
  type Match,
  type Reference,
  type Severity,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { guidesOf, isForAgent } from "../agent-files.js";
import { repeats } from "../messages.js";
import { SPECIFICATION } from "../sources.js";

const HOME = definePatterns({
  "on Linux or macOS": {
    pattern: /(?:(?<![\w.~/}-])|(?<=file:\/\/))\/(?:Users|home)\/(?<user>\w[\w.-]{0,40})(?=[\\/])/,
    example: ["/home/pilot/charts", "file:///Users/pilot/charts"],
  },
  "on Windows": {
    pattern: /\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?<user>\w[\w.-]{0,40})(?=[\\/])/,
    example: String.raw`C:\Users\pilot\charts`,
  },
});
const NOBODY = pattern`^${anyOf(
  // A stand-in for any user.
  /(?:your|my|some|the|test|app|example)?[-_.]?(?:user)?[-_.]?(?:name)?\d?/,
  /me|you|x+|foo|demo|sample|someone|dev|developer|project|path/,
  // The fixed account of a system, a container or a service.
  /shared|public|default|admin|administrator|runner|vscode|node|ubuntu|ec2-user|linuxbrew|jovyan|site/,
  /claude|agent|sandbox|oai|coder|codespace|gitpod|nonroot|vagrant|pi|git/,
)}$`;
const STOCK_NAME = /^(?:alice|bob|carol|j(?:ohn|ane)?[._-]?(?:doe)?)$/i;
const AS_AN_EXAMPLE =
  /(?:\b(?:e\.g|example|such as|like|not|never|no|avoid|bad|wrong|instead of|hard-?coded?)\b|[❌✗]|\bUser\W{0,2}:)[^\n]{0,100}$/i;
/** A project's own skills, as in `.claude/skills`, are used where they lie. */
const IN_PROJECT = /(?:^|\/)\.[\w-]+\/skills\//;
const LICENCE = /\/(?:licen[cs]e|copying|notice)[\w.-]*$/i;
const SCRIPT = /^(?:py|sh|bash|[cm]?[jt]s|ps1|rb)$/;

interface Repeated {
  readonly path: string;
  readonly count: number;
  readonly severity: Severity;
}

export const pathOutsideSkill = defineRule({
  name: "path-outside-skill",
  severity: "warning",
  summary: "A skill depends on no file that stays behind when it is installed.",
  why: "Installers copy the skill's folder, or its plugin's, and nothing else. A link that leaves it, or a path in one person's home folder, works only on the author's machine. It is only a suggestion where the skill may well work as it is: a link to another skill, which is often installed with it, a link from a project's own skills folder, a link to the licence, and a home folder in a supporting guide, which is mostly sample output.",
  help: "Move the file into the skill, or link to it by its URL. Refer to another skill by its name.",
  source: SPECIFICATION,
  needs: "text",
  messages: {
    link: ({ path, count, severity }: Repeated) => ({
      message: `${quote(path)} is outside the skill, and is not installed with it.${repeats(count)}`,
      severity,
    }),
    home: ({ path, count, severity }: Repeated) => ({
      message: `${quote(path)} is one person's home folder.${repeats(count)}`,
      help: "Write the path from the skill's folder, or from ~.",
      severity,
    }),
  },
  check({ skill, report }) {
    const guides = [skill.main, ...guidesOf(skill)];
    for (const file of skill.layout === "folder" ? guides.filter(({ text }) => text.includes("../")) : []) {
      const links = skill.referencesIn(file).filter((reference) => leaves(skill, reference));
      if (!links[0]) continue;
      const stranded = links.find((link) => !mayStillResolve(skill, link) && !LICENCE.test(link.path));
      const severity = stranded ? "warning" : "suggestion";
      report("link", links[0], { path: (stranded ?? links[0]).path, count: links.length, severity });
    }
    for (const file of [
      ...guides,
      ...skill.supportingFiles.filter((each) => SCRIPT.test(each.extension) && isForAgent(skill, each)),
    ]) {
      const homes = HOME.findAll(file.passage).filter((home) => isSomebodys(skill, file, home));
      const severity = file.isMarkdown && file !== skill.main ? "suggestion" : "warning";
      if (homes[0]) report("home", homes[0], { path: homes[0].text, count: homes.length, severity });
    }
  },
  examples: {
    valid: [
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
      { title: "A web address", more: "See https://example.com/home/tides/today." },
    ],
    invalid: [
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
        title: "The same from a project's own skill",
        more: "See [ports](../../../docs/ports.md).",
        path: ".claude/skills/tide-table/SKILL.md",
        files: { "../../../docs/ports.md": "" },
        marks: "../../../docs/ports.md",
        severity: "suggestion",
      },
      {
        title: "A home folder in a guide",
        files: { "references/errors.md": "It prints `cannot open /Users/ingrid/ports.csv`." },
        marks: "/Users/ingrid",
        severity: "suggestion",
      },
      { title: "The author's home", more: "Read `/Users/ingrid/tides/ports.csv`.", marks: "/Users/ingrid" },
      {
        title: "In a script",
        files: { "scripts/tides.py": 'PORTS = r"C:\\Users\\ingrid\\ports.csv"' },
        marks: "C:\\Users\\ingrid",
      },
    ],
  },
});

function leaves({ source: { tree, folder }, pluginFolder }: Skill, { form, target }: Reference): boolean {
  if (form === "mention" || target.status !== "found" || target.isInsideSkill) return false;
  // A skill within another is installed with it.
  const installed = ancestorsOf(folder).filter(
    (each) => each === pluginFolder || skillFileIn(tree, each) !== undefined,
  );
  return !installed.some((each) => isWithin(each, joinPath(folder, target.path)));
}

function mayStillResolve({ source: { tree, folder } }: Skill, { target }: Reference): boolean {
  if (IN_PROJECT.test(folder)) return true;
  const path = joinPath(folder, target.path);
  return [path, ...ancestorsOf(path)].some((each) => skillFileIn(tree, each) !== undefined);
}

function isSomebodys(skill: Skill, file: SkillFile, { groups, before }: Match): boolean {
  const user = groups["user"] ?? "";
  if (NOBODY.test(user) || AS_AN_EXAMPLE.test(before)) return false;
  if (!file.isMarkdown) return !/(?:^|\n)\s*(?:#|\/\/|\*)[^\n]*$/.test(before);
  // Guides are full of sample output, where a stock name is made up.
  return file === skill.main || !STOCK_NAME.test(user);
}
