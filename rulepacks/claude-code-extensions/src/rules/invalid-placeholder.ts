import { argumentNamesOf, scriptsOf } from "@skillcheck/analysis";
import { cachedView, defineRule, nearMiss, quote, type Match, type Skill } from "@skillcheck/core";
import { isShellLanguage } from "../shell-fences.js";
import { SKILLS_DOCS } from "../sources.js";
import { UNESCAPED } from "../substitutions.js";

const CANDIDATE = new RegExp(
  String.raw`${UNESCAPED}(?:\$ARGUMENTS\.\d|\$\{input:[^}\n]{1,200}\}|\$?\{\{ ?[\w$]{1,40} ?\}\}|\$?\{\w{1,40}(?:\[\d\])?\}|%\w{1,40}%|\$[A-Za-z]\w{0,40})`,
);
const MEANS_ARGUMENTS = /^(?:ARGS|ARGUMENTS?|ARG_?\d|arguments)$/;
const VARIABLES = [
  "CLAUDE_SKILL_DIR",
  "CLAUDE_SESSION_ID",
  "CLAUDE_EFFORT",
  "CLAUDE_PROJECT_DIR",
  "CLAUDE_PLUGIN_ROOT",
];
/** These are also environment variables in a hook, so `$NAME` without braces works there. */
const ALSO_IN_ENVIRONMENT = new Set(["CLAUDE_PROJECT_DIR", "CLAUDE_PLUGIN_ROOT"]);
const ASSIGNMENT = /\b(?<set>\w+) ?[+:?]?=|\b(?:for|read(?: -\w+)?|local|ARG) (?<named>\w+)/;
const PROMPT_FILE_INPUT = "${input:";
/** `$ARGS` and `$$$ARGS` stand for code in a pattern of ast-grep or Semgrep. */
const IN_SEARCH_PATTERN = /\$$|\b(?:ast-grep|sg|semgrep) [^\n]*\w\($/;
const WARNED_AGAINST = /\b(?:not|never|don't|avoid|instead of|rather than)(?: (?:use|write))? `?$/i;

export const invalidPlaceholder = defineRule({
  name: "invalid-placeholder",
  severity: "warning",
  summary: "Placeholders are written in a form that Claude Code replaces.",
  why: "Any other form reaches the model as it stands, and in a shell command it expands to nothing. It is a suggestion where the text only names a variable of the environment, or tests whether it is set.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    literal: ({ written, meant, isMild }: { written: string; meant: string; isMild: boolean }) => ({
      message: `Claude Code does not replace ${quote(written)}.`,
      help: `Write ${meant}.`,
      severity: isMild ? ("suggestion" as const) : undefined,
    }),
  },
  check({ skill, report }) {
    const declared = new Set(argumentNamesOf(skill));
    const judged = new Set<string>();
    for (const match of skill.body.passage.findAll(CANDIDATE)) {
      const name = /\w+/.exec(match.text)?.[0] ?? "";
      const kind = match.text.startsWith(PROMPT_FILE_INPUT) ? PROMPT_FILE_INPUT : match.text;
      const meant = judged.has(kind) ? undefined : meaningOf(match.text, name, declared);
      if (meant === undefined || meant === match.text) continue;
      if (IN_SEARCH_PATTERN.test(match.before)) continue;
      if (WARNED_AGAINST.test(match.before) || startsInPrograms(skill).has(match.at.start)) continue;
      judged.add(kind);
      const isOwnVariable =
        kind !== PROMPT_FILE_INPUT && (assignedNamesOf(skill).has(name) || isReadByScript(skill, match, name));
      if (isOwnVariable) continue;
      report("literal", match, { written: match.text, meant, isMild: isMeantAsEnvironment(skill, match, name) });
    }
  },
  examples: {
    valid: [
      {
        title: "What a script reads from its environment",
        more: "The script names its log after `$CLAUDE_SESSION_ID`.",
        files: { "scripts/log.py": 'import os\nprint(os.environ["CLAUDE_SESSION_ID"])\n' },
      },
      { title: "The real forms", more: "Look up $ARGUMENTS, or $ARGUMENTS[0], in ${CLAUDE_SKILL_DIR}/ports.csv." },
      { title: "A script's own variable", more: '```bash\nARGS="--metres"\ntides ${ARGS}\n```' },
      { title: "Another language", more: "```js\nconsole.log(`got ${arguments}`);\n```" },
      { title: "An editor's settings", more: '```json\n{ "key": "${input:key}" }\n```' },
      { title: "A search pattern", more: "Search with `ast-grep -p 'log($$$ARGS)'` or `ast-grep -p 'log($ARGS)'`." },
      { title: "A named argument", fields: "arguments: ARGS", more: "Look up $ARGS." },
      { title: "A warning against it", more: "Write `$ARGUMENTS`, not `${ARGS}`." },
      { title: "A blank to fill in", more: "Call `tides {args}` for {harbour}." },
    ],
    invalid: [
      { title: "A shell's form", more: "Look up ${ARGS}, then print ${ARGS}.", marks: "${ARGS}", says: "$ARGUMENTS" },
      { title: "A batch file's form", more: "The harbour is %ARGUMENTS%.", marks: "%ARGUMENTS%" },
      { title: "Another host's form", more: "The harbour is {{args}}.", marks: "{{args}}" },
      { title: "Braces, in a command", more: "```bash\ntides ${ARGUMENTS}\n```", marks: "${ARGUMENTS}" },
      {
        title: "Inputs of a VS Code prompt file",
        more: "Look up ${input:harbour} on ${input:day}.",
        marks: "${input:harbour}",
      },
      { title: "The old index", more: "Look up $ARGUMENTS.0 first.", marks: "$ARGUMENTS.0", says: "$ARGUMENTS[0]" },
      { title: "A named argument in braces", fields: "arguments: port", more: "Look up ${port}.", marks: "${port}" },
      { title: "No braces", more: "Run `$CLAUDE_SKILL_DIR/tides.sh`.", marks: "$CLAUDE_SKILL_DIR" },
      { title: "A slip", more: "Run `${CLAUDE_SKILLS_DIR}/tides.sh`.", marks: "${CLAUDE_SKILLS_DIR}" },
      {
        title: "A variable that is only named",
        more: "The hook logs `$CLAUDE_SESSION_ID`.",
        marks: "$CLAUDE_SESSION_ID",
        severity: "suggestion",
      },
      {
        title: "A variable that is tested first",
        more: '```sh\n[ -n "${CLAUDE_SKILL_DIR:-}" ] && cd "$CLAUDE_SKILL_DIR"\n```',
        marks: "$CLAUDE_SKILL_DIR",
        severity: "suggestion",
      },
      {
        title: "The author's own variable of the environment",
        more: "Logs go where the `CLAUDE_SESSION_DIR` environment variable says: `$CLAUDE_SESSION_DIR/tides.md`.",
        marks: "$CLAUDE_SESSION_DIR",
        severity: "suggestion",
      },
    ],
  },
});

/** The placeholder that the author must have meant, if any. */
function meaningOf(written: string, name: string, declared: ReadonlySet<string>): string | undefined {
  if (written.startsWith(PROMPT_FILE_INPUT)) return "$ARGUMENTS, or $name for a name that arguments declares";
  if (declared.has(name)) return written.startsWith("{") && !written.startsWith("{{") ? undefined : `$${name}`;
  if (name.startsWith("CLAUDE_")) {
    const variable = ALSO_IN_ENVIRONMENT.has(name) ? undefined : nearMiss(name, VARIABLES);
    return variable && `\${${variable}}`;
  }
  const isArguments = MEANS_ARGUMENTS.test(name) ? !/^\{[a-z]/.test(written) : /^\{\{ ?args/.test(written);
  const index = /[.[](\d)/.exec(written)?.[1];
  return isArguments ? `$ARGUMENTS${index === undefined ? "" : `[${index}]`}` : undefined;
}

/** A name that stands alone in a code span, and that a bundled script reads, is a variable of its environment. */
function isReadByScript(skill: Skill, { before, after }: Match, name: string): boolean {
  const standsAlone = before.endsWith("`") && after.startsWith("`");
  return standsAlone && name.startsWith("CLAUDE_") && scriptsOf(skill).some(({ file }) => file.text.includes(name));
}

/** Whether the text calls it a variable of the environment, allows for its being unset, or never does more than name it. */
function isMeantAsEnvironment({ body: { text, passage } }: Skill, { text: written }: Match, name: string): boolean {
  if (!written.startsWith("$CLAUDE_")) return false;
  const said = String.raw`\{${name}:?[-+]|${name}\x60? (?:is (?:not |un)?set|env(?:ironment)? var(?:iable)?)\b`;
  if (new RegExp(said).test(text)) return true;
  return passage.findAll(written).every(({ before, after }) => before.endsWith("`") && after.startsWith("`"));
}

const assignedNamesOf = cachedView(
  ({ body }: Skill) => new Set(body.passage.findAll(ASSIGNMENT).map(({ groups }) => groups["set"] ?? groups["named"])),
);

/** The offsets of candidates inside a complete script, or inside code whose language has `$` variables of its own. */
const startsInPrograms = cachedView(({ body }: Skill) => {
  const programs = body.codeBlocks.filter(({ language, content }) => {
    const isPlain = isShellLanguage(language) || /^(?:|text|markdown|md)$/.test(language);
    return !isPlain || /^(?:#!|\{\n)/.test(content.text);
  });
  return new Set(programs.flatMap(({ content }) => content.findAll(CANDIDATE)).map(({ at }) => at.start));
});
