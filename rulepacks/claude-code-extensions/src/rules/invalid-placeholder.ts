import { contains, defineRule, escapeRegExp, nearMiss, quote, type Match, type Skill } from "@skillcheck/core";
import { isShellLanguage } from "../shell-commands.js";
import { SKILLS_DOCS } from "../sources.js";
import { argumentNamesOf, UNESCAPED } from "../substitutions.js";

const CANDIDATE = new RegExp(
  String.raw`${UNESCAPED}(?:\$ARGUMENTS\.\d|\$?\{\{ ?[\w$]{1,40} ?\}\}|\$?\{\w{1,40}(?:\[\d\])?\}|%\w{1,40}%|\$[A-Za-z]\w{0,40})`,
);
const MEANS_ARGUMENTS = /^(?:ARGS|ARGUMENTS?|ARG_?\d|arguments)$/;
const VARIABLES = [
  "CLAUDE_SKILL_DIR",
  "CLAUDE_SESSION_ID",
  "CLAUDE_EFFORT",
  "CLAUDE_PROJECT_DIR",
  "CLAUDE_PLUGIN_ROOT",
];
/** These are in a hook's environment too, where they need no braces. */
const ALSO_IN_ENVIRONMENT = new Set(["CLAUDE_PROJECT_DIR", "CLAUDE_PLUGIN_ROOT"]);
const WARNED_AGAINST = /\b(?:not|never|don't|avoid|instead of|rather than)(?: (?:use|write))? `?$/i;

export const invalidPlaceholder = defineRule({
  name: "invalid-placeholder",
  severity: "warning",
  summary: "Placeholders are written in a form that Claude Code replaces.",
  why: "Any other form reaches the model as it stands, and in a shell command it expands to nothing.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    literal: ({ written, meant }: { written: string; meant: string }) => ({
      message: `Claude Code does not replace ${quote(written)}.`,
      help: `Write ${meant}.`,
    }),
  },
  check({ skill, report }) {
    const declared = new Set(argumentNamesOf(skill));
    const judged = new Set<string>();
    for (const match of skill.body.passage.findAll(CANDIDATE)) {
      const name = /\w+/.exec(match.text)?.[0] ?? "";
      const meant = judged.has(match.text) ? undefined : meaningOf(match.text, name, declared);
      if (meant === undefined || meant === match.text) continue;
      if (WARNED_AGAINST.test(match.before) || isInProgram(skill, match)) continue;
      judged.add(match.text);
      if (!isAssigned(skill, name)) report("literal", match, { written: match.text, meant });
    }
  },
  examples: {
    valid: [
      { title: "The real forms", more: "Look up $ARGUMENTS, or $ARGUMENTS[0], in ${CLAUDE_SKILL_DIR}/ports.csv." },
      { title: "A script's own variable", more: '```bash\nARGS="--metres"\ntides ${ARGS}\n```' },
      { title: "Another language", more: "```js\nconsole.log(`got ${arguments}`);\n```" },
      { title: "A named argument", fields: "arguments: ARGS", more: "Look up $ARGS." },
      { title: "A warning against it", more: "Write `$ARGUMENTS`, not `${ARGS}`." },
      { title: "A blank to fill in", more: "Call `tides {args}` for {harbour}." },
    ],
    invalid: [
      { title: "A shell's form", more: "Look up ${ARGS}, then print ${ARGS}.", marks: "${ARGS}", says: "$ARGUMENTS" },
      { title: "A batch file's form", more: "The harbour is %ARGUMENTS%.", marks: "%ARGUMENTS%" },
      { title: "Another host's form", more: "The harbour is {{args}}.", marks: "{{args}}" },
      { title: "Braces, in a command", more: "```bash\ntides ${ARGUMENTS}\n```", marks: "${ARGUMENTS}" },
      { title: "The old index", more: "Look up $ARGUMENTS.0 first.", marks: "$ARGUMENTS.0", says: "$ARGUMENTS[0]" },
      { title: "A named argument in braces", fields: "arguments: port", more: "Look up ${port}.", marks: "${port}" },
      { title: "No braces", more: "Run `$CLAUDE_SKILL_DIR/tides.sh`.", marks: "$CLAUDE_SKILL_DIR" },
      { title: "A slip", more: "Run `${CLAUDE_SKILLS_DIR}/tides.sh`.", marks: "${CLAUDE_SKILLS_DIR}" },
    ],
  },
});

/** The placeholder that the author must have meant, if any. */
function meaningOf(written: string, name: string, declared: ReadonlySet<string>): string | undefined {
  if (declared.has(name)) return written.startsWith("{") && !written.startsWith("{{") ? undefined : `$${name}`;
  if (name.startsWith("CLAUDE_")) {
    const variable = ALSO_IN_ENVIRONMENT.has(name) ? undefined : nearMiss(name, VARIABLES);
    return variable && `\${${variable}}`;
  }
  const isArguments = MEANS_ARGUMENTS.test(name) ? !/^\{[a-z]/.test(written) : /^\{\{ ?args/.test(written);
  const index = /[.[](\d)/.exec(written)?.[1];
  return isArguments ? `$ARGUMENTS${index === undefined ? "" : `[${index}]`}` : undefined;
}

function isAssigned({ body }: Skill, name: string): boolean {
  const word = escapeRegExp(name);
  return new RegExp(String.raw`\b${word} ?[+:?]?=|\b(?:for|read(?: -\w+)?|local|ARG) ${word}\b`).test(body.text);
}

/** Whether it stands in a whole script, or in code of a language with variables of its own. */
function isInProgram({ body }: Skill, match: Match): boolean {
  const block = body.codeBlocks.find(({ content }) => contains(content, match));
  if (!block) return false;
  const isPlain = isShellLanguage(block.language) || /^(?:|text|markdown|md)$/.test(block.language);
  return !isPlain || block.content.text.startsWith("#!");
}
