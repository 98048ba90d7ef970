import { definePatterns, languageOfFence, placeTest } from "@skillcheck/analysis";
import { defineRule, edit, parentOf, quote, type Fix, type Match, type Skill, type SkillFile } from "@skillcheck/core";
import { guidesOf, isInstruction } from "../agent-files.js";
import { repeats } from "../messages.js";
import { AUTHORING_GUIDE } from "../sources.js";

const RELATIVE_PATH = definePatterns({
  "names joined by backslashes": {
    pattern:
      /(?<![\w\\/:%$.~}>)\]-])(?<root>\$\{CLAUDE_SKILL_DIR\}|\{baseDir\})?(?:[\w.-]{1,80}|(?<=\}))(?:\\{1,2}[\w.-]{0,80}\w){1,12}/,
    example: [String.raw`scripts\tides.py`, String.raw`{baseDir}\notes.md`],
  },
});
const NAMES_A_FILE =
  /^(?:\.|[\w.-]{2,})(?:\\+[a-z\d][\w.-]+)+\.(?:md|txt|py|sh|[cm]?[jt]sx?|json|ya?ml|toml|csv|xml|html|css|pdf|docx|xlsx|png|log|sql)$/i;
const MOST_LOOKED_UP = 2000;
/** Unlike PowerShell, it takes a slash for the start of a switch. */
const WINDOWS_SHELL = /^(?:cmd|bat|batch|dos)$/;
/** These run only on Windows, or under PowerShell, which finds its scripts by either slash on every system. */
const WINDOWS_PROGRAM = /\.(?:bat|cmd|exe|ps1)$/i;
const NAMES_WINDOWS = /\b(?:windows|cmd(?:\.exe|\s+\/[ck])|(?:in|from|under|with) `?cmd|command prompt|batch file)\b/i;
/** Above the block, or in a comment above the command. */
const LABELLED_WINDOWS = /\bwindows\b[^\n]{0,40}\n+ *```[^`]*$|\n *# (?:on |for )?windows\b[^\n]{0,40}\n[^\n]*$/i;
/** The path goes on after a blank in a folder's name. */
const WITHIN_WINDOWS_PATH = /(?:\b[A-Z]:|%\w+%)\\[^`"\n]{0,80} $/;
/** Here `\n` and `\t` are escapes. */
const IN_FORMAT_STRING = /\b(?:echo -n?e|printf) +(?:"[^"\n]*|'[^'\n]*)$|\$'[^'\n]*$/;
/** PowerShell's `Join-Path` writes the separator of the system that it runs on. */
const IS_JOINED = /\bJoin-Path [^\n|;)]{0,80}$/i;
const ON_PURPOSE =
  /(?:\b(?:windows|powershell|not|never|avoid|bad|wrong|instead of)\b|[❌✗])(?:(?![.!?]\s)[^\n]){0,80}$/i;

/** A place on a drive, or a block for PowerShell. Slashes alone would not make such a text work elsewhere. */
const WRITTEN_FOR_WINDOWS = /\b[A-Z]:\\\w|%\w+%\\|```(?:powershell|pwsh|ps1)\b/;

export const backslashPath = defineRule({
  name: "backslash-path",
  severity: "warning",
  summary: "Paths are written with forward slashes.",
  why: "Forward slashes work on every system. On Linux and macOS a backslash is part of the name, or an escape. It is a suggestion where no such path is a file of the skill, in a text that is written for Windows, and in notes that SKILL.md does not lead to. A link with one is reported by spec/reference-missing.",
  help: "Write the path with forward slashes.",
  source: AUTHORING_GUIDE,
  covers: ["R4.5"],
  needs: "text",
  fixes: ["safe", "unsafe"],
  messages: {
    backslash: ({ path, count, isMild }: { path: string; count: number; isMild: boolean }) => ({
      message: `${quote(path)} works only on Windows.${repeats(count)}`,
      severity: isMild ? ("suggestion" as const) : undefined,
    }),
  },
  check({ skill, report }) {
    for (const file of [skill.main, ...guidesOf(skill)]) {
      const paths = backslashPathsIn(skill, file);
      const edits = paths.filter((path) => exists(skill, path)).map((path) => edit.replace(path, slashed(path.text)));
      // In a text that speaks of Windows, any of these may be meant for cmd.exe.
      const fix: Fix | undefined =
        edits.length > 0
          ? { safety: NAMES_WINDOWS.test(file.text) ? "unsafe" : "safe", title: "Use forward slashes", edits }
          : undefined;
      const isMild = edits.length === 0 || WRITTEN_FOR_WINDOWS.test(file.text) || !isInstruction(skill, file);
      if (paths[0]) report("backslash", paths[0], { path: paths[0].text, count: paths.length, isMild }, { fix });
    }
  },
  examples: {
    valid: [
      { title: "Escapes in printed text", more: '```sh\nprintf "charts.tmp\\nports.json" >> .gitignore\n```' },
      {
        title: "The variant for Windows",
        more: "On Windows:\n\n```powershell\npython scripts\\tides.py\n```",
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A comment that names Windows",
        more: "```powershell\n# On Windows\npython scripts\\tides.py\n```",
        files: { "scripts/tides.py": "" },
      },
      { title: "Escapes in a shell's string", more: "```sh\nFILES=$'charts.md\\nports.md'\n```" },
      {
        title: "A path that PowerShell joins",
        more: '```powershell\npython (Join-Path $Root "scripts\\tides.py")\n```',
        files: { "scripts/tides.py": "" },
      },
      { title: "A place on Windows with a blank", more: "Open `C:\\Tide Charts\\north\\ports.csv`." },
      { title: "Escapes", more: "Split on `\\r\\n`, match `\\d+\\.csv`, and open tide\\_log.md." },
      { title: "A place on Windows", more: "The gauge writes to `C:\\Tides\\gauge.log` or `%TEMP%\\gauge.log`." },
      {
        title: "A command for a Windows shell",
        more: "```bat\nscripts\\tides.bat\n```",
        files: { "scripts/tides.bat": "" },
      },
      {
        title: "A command for cmd.exe",
        more: "In cmd.exe type `scripts\\tides.py`.",
        files: { "scripts/tides.py": "" },
      },
      { title: "A batch file", more: "Type `scripts\\tides.bat`.", files: { "scripts/tides.bat": "" } },
      { title: "A PowerShell script", more: "Type `.\\scripts\\tides.ps1`.", files: { "scripts/tides.ps1": "" } },
      {
        title: "Both spellings side by side",
        more: "| Script | `scripts/tides.py` | `scripts\\tides.py` |",
        files: { "scripts/tides.py": "" },
      },
      {
        title: "The guide for Windows",
        more: "See [the set-up](references/windows.md).",
        files: { "references/windows.md": "Type `python scripts\\tides.py`.", "scripts/tides.py": "" },
      },
      { title: "A warning against it", more: "Never write `scripts\\tides.py`.", files: { "scripts/tides.py": "" } },
      {
        title: "A link, which spec/reference-missing reports",
        more: "See [ports](references\\ports.md).",
        files: { "references/ports.md": "" },
      },
    ],
    invalid: [
      {
        title: "In the record of a run",
        files: { "output/run.md": "Saved charts\\north.png.", "charts/north.png": "" },
        marks: "charts\\north.png",
        severity: "suggestion",
        fixed: { files: { "output/run.md": "Saved charts/north.png.", "charts/north.png": "" } },
      },
      {
        title: "In PowerShell, where slashes work too",
        more: "```powershell\npython scripts\\tides.py\n```",
        files: { "scripts/tides.py": "" },
        marks: "scripts\\tides.py",
        severity: "suggestion",
        fixed: { more: "```powershell\npython scripts/tides.py\n```" },
      },
      {
        title: "The skill's own files",
        more: "Run `scripts\\tides.py`, then read references\\ports.md.",
        files: { "scripts/tides.py": "", "references/ports.md": "" },
        marks: "scripts\\tides.py",
        says: "1 more",
        severity: "warning",
        fixed: { more: "Run `scripts/tides.py`, then read references/ports.md." },
      },
      {
        title: "Below the skill's variable",
        more: "Run `${CLAUDE_SKILL_DIR}\\scripts\\tides.py`.",
        files: { "scripts/tides.py": "" },
        marks: "${CLAUDE_SKILL_DIR}\\scripts\\tides.py",
        fixed: { more: "Run `${CLAUDE_SKILL_DIR}/scripts/tides.py`." },
      },
      {
        title: "A file of the user's, with no fix",
        more: "Save it as `logs\\tides.csv`.",
        marks: "logs\\tides.csv",
        severity: "suggestion",
      },
    ],
  },
});

const slashed = (path: string): string => path.replace(/\\+/g, "/");

/** Whether the rest of its sentence names Windows, or has the same path with slashes. */
function isGivenForWindows({ before, text, after }: Match): boolean {
  const end = /[.!?]\s|\n/;
  const sentence = `${before.split(end).at(-1)} ${after.split(end)[0]}`;
  return NAMES_WINDOWS.test(sentence) || sentence.includes(slashed(text));
}

function exists(skill: Skill, { text, groups, at }: Match): boolean {
  const path = slashed(text.slice(groups["root"]?.length));
  return [path, `${parentOf(at.file)}/${path}`].some((each) => skill.resolve(each).status === "found");
}

function backslashPathsIn(skill: Skill, file: SkillFile): Match[] {
  if (/\bwindows\b/i.test(file.path)) return [];
  const markdown = skill.markdownOf(file);
  const candidates = RELATIVE_PATH.findAll(file.passage).filter(({ at }) => at.start >= markdown.passage.at.start);
  if (candidates.length === 0) return [];
  const mayBeUsers = file === skill.main && !/\b(?:windows|powershell)\b/i.test(file.text);
  const paths = candidates
    .slice(0, MOST_LOOKED_UP)
    .filter(
      (path) =>
        ((mayBeUsers && NAMES_A_FILE.test(path.text)) || exists(skill, path)) &&
        !WINDOWS_PROGRAM.test(path.text) &&
        !isGivenForWindows(path) &&
        !WITHIN_WINDOWS_PATH.test(path.before) &&
        !IN_FORMAT_STRING.test(path.before) &&
        !IS_JOINED.test(path.before) &&
        !ON_PURPOSE.test(path.before) &&
        !LABELLED_WINDOWS.test(path.before),
    );
  if (paths.length === 0) return [];
  const isLinked = placeTest(markdown.nodes("link", "image", "definition").map((node) => markdown.passageOf(node)));
  const isForWindows = placeTest(
    markdown.codeBlocks.filter(({ language }) => WINDOWS_SHELL.test(language)).map(({ content }) => content),
  );
  const isSource = placeTest(
    markdown.codeBlocks
      .filter(({ language }) => language !== "" && languageOfFence(language) !== "shell")
      .map(({ content }) => content),
  );
  return paths.filter((path) => !isLinked(path) && !isForWindows(path) && (!isSource(path) || exists(skill, path)));
}
