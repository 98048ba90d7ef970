import type { Passage } from "@skillcheck/core";
import type { Command, Snippet } from "../commands/command.js";
import { shellOf } from "../commands/shell.js";
import { definePatterns } from "../patterns/index.js";
import { scanScript } from "../scripts/scan.js";
import type { CapabilityUse } from "./capability.js";
import { isInDocument } from "./commands.js";

/** The value for code that takes the whole environment. */
const EVERY_VARIABLE = "*";

/** In each, the group `names` holds the variables that are read. */
const READS = {
  python: definePatterns({
    environ: {
      pattern: /\b(?:environ(?:\.get\(|\[)|getenv\()\s{0,40}["'](?<names>[A-Za-z_]\w{0,80})["'](?!\] ?=[^=])/,
      example: ['os.environ["PORT"]', 'os.getenv("PORT")'],
    },
  }),
  javascript: definePatterns({
    member: {
      pattern:
        /\b(?:process|Bun|Deno|import\.meta)\.env(?:\.get\(["']|\??\.|\[["'])(?<names>[A-Za-z_]\w{0,80})\b(?!\(| ?=[^=])/,
      example: ["process.env.PORT", 'Deno.env.get("PORT")'],
    },
    destructuring: { pattern: /\{(?<names>[\w\s,]{1,400})\} ?= ?process\.env\b/, example: "{ PORT } = process.env" },
  }),
  powershell: definePatterns({
    drive: { pattern: /\$\{?env:(?<names>[A-Za-z_]\w{0,80})\b(?! ?=)/i, example: "$env:PORT" },
  }),
} as const;

const WHOLE_ENVIRONMENT = definePatterns({
  "Python's, listed": { pattern: /\bos\.environ\.(?:copy|items|values)\(/, example: "os.environ.items()" },
  "Python's, passed on": {
    pattern: /(?:\b(?:dict|dumps|str)\(|\*\*|\b(?:json|data)=)os\.environ(?![.[\w])/,
    example: "dict(os.environ)",
  },
  "Node's": {
    pattern: /(?:\.\.\.|\b(?:stringify|entries|values)\()process\.env(?![.[\w])/,
    example: "{ ...process.env }",
  },
});

const NAMED_IN_TEXT = definePatterns({
  credential: {
    pattern: /(?<=\$\{?|`)(?<names>[A-Z][A-Z\d_]{0,60}_(?:KEY|TOKEN|SECRET|PASSWORD))\b/,
    example: "Set `TIDES_KEY`.",
  },
  Ruby: { pattern: /\bENV(?:\[|\.fetch\()["'](?<names>\w{1,80})["']/, example: 'ENV["PORT"]' },
  "Go, C, Rust and .NET": {
    pattern: /\b(?:Getenv|getenv|env::var|GetEnvironmentVariable)\(["'](?<names>\w{1,80})["']/,
    example: 'os.Getenv("PORT")',
  },
});

/** What every shell has, and what a host fills in before the agent sees the text. */
const GIVEN = new Set(
  `HOME PATH PWD OLDPWD USER SHELL TMPDIR IFS RANDOM SECONDS LINENO OPTARG OPTIND OSTYPE PIPESTATUS FUNCNAME REPLY NF NR
  UID EUID PPID ARGUMENTS CLAUDE_SKILL_DIR CLAUDE_PLUGIN_ROOT CLAUDE_PROJECT_DIR CLAUDE_SESSION_ID`.split(/\s+/),
);
/** By custom, a shell's own variables are in lower case. */
const ENVIRONMENT_NAME = /^[A-Z][A-Z\d_]{1,80}$/;
const SETS_ITS_ARGUMENTS = /^(?:read|mapfile|readarray|local)$/;

function usesOf(variables: readonly Omit<CapabilityUse, "kind">[]): CapabilityUse[] {
  return variables
    .filter(({ value }) => !GIVEN.has(value) && !value.startsWith("BASH"))
    .map(({ value, at }) => ({ kind: "environment", value, at }));
}

function namesFoundBy(
  table: (typeof READS)[keyof typeof READS] | typeof NAMED_IN_TEXT,
  text: Passage,
): CapabilityUse[] {
  const names = table.findAll(text).flatMap((match) => match.group("names")?.findAll(/\w+/) ?? []);
  return usesOf(names.map(({ text: value, at }) => ({ value, at })));
}

/** The environment variables that the snippets of one file read. What they set themselves does not count. */
export function environmentIn(snippets: readonly Snippet[]): CapabilityUse[] {
  const shells = snippets.filter(({ language }) => language === "shell").map(shellOf);
  const assigned = new Set(shells.flatMap(({ commands }) => commands.flatMap(assignedBy)));
  const read = shells
    .flatMap(({ variables }) => variables)
    .filter(({ name }) => ENVIRONMENT_NAME.test(name) && !assigned.has(name))
    .map(({ name, text, at }) => {
      const start = at.start + text.indexOf(name);
      return { value: name, at: { ...at, start, end: start + name.length } };
    });
  return [...usesOf(read), ...snippets.flatMap(readByCode)];
}

function readByCode({ language, passage }: Snippet): CapabilityUse[] {
  if (language === "shell") return [];
  const { code, withoutComments } = scanScript(passage, language);
  const whole = WHOLE_ENVIRONMENT.findAll(code).map(({ at }) => ({ value: EVERY_VARIABLE, at }));
  return [...namesFoundBy(READS[language], withoutComments), ...usesOf(whole)];
}

/** In any other text: a credential that is asked for by name, or a plain read in Ruby, Go, Rust and the like. */
export function environmentNamedIn(passage: Passage): CapabilityUse[] {
  return namesFoundBy(NAMED_IN_TEXT, passage);
}

function assignedBy({ name: program, args, assignments, snippet }: Command): string[] {
  // In Markdown, `export KEY=…` asks the user to provide the variable.
  if (program === "export" && isInDocument(snippet)) return [];
  // `UNIT="${UNIT:-m}"` reads the variable first.
  const names = assignments
    .filter(({ name, values }) => !values[0]?.parts.some((part) => part.kind === "variable" && part.name === name))
    .map(({ name }) => name);
  return SETS_ITS_ARGUMENTS.test(program) ? [...names, ...args.map(({ text }) => text)] : names;
}
