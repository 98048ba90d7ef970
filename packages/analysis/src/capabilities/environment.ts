import type { Match, Passage } from "@skillcheck/core";
import type { CapabilityUse } from "./capability.js";
import type { Snippet } from "./snippets.js";

/** The value for code that takes the whole environment. */
const EVERY_VARIABLE = "*";

const NAME = String.raw`(?<name>[A-Za-z_]\w{0,80})`;
const READS = {
  python: new RegExp(String.raw`\b(?:environ(?:\.get\(|\[)|getenv\()\s{0,40}["']${NAME}["'](?!\] ?=[^=])`),
  javascript: new RegExp(
    String.raw`\b(?:process|Bun|Deno|import\.meta)\.env(?:\.get\(["']|\??\.|\[["'])${NAME}\b(?!\(| ?=[^=])`,
  ),
  powershell: new RegExp(String.raw`\$\{?env:${NAME}\b(?! ?=)`, "i"),
  shell: /(?<!\\)\$\{?(?<name>[A-Z][A-Z\d_]{1,80})\b/,
} as const;
const WHOLE_ENVIRONMENT =
  /\bos\.environ\.(?:copy|items|values)\(|(?:\b(?:dict|dumps|str)\(|\*\*|\b(?:json|data)=)os\.environ(?![.[\w])|(?:\.\.\.|\b(?:stringify|entries|values)\()process\.env(?![.[\w])/;
const DESTRUCTURED = /\{[\w\s,]{1,400}(?=\} ?= ?process\.env\b)/;
const ASSIGNED =
  /(?<!export |[\w$-])([A-Z][A-Z\d_]*)\+?=(?!"?\$\{?\1\b)|\b(?:for|read|mapfile|local)(?: -\w+)*((?: [A-Z][A-Z\d_]*)+)/g;
const EXPORTED = /\bexport ([A-Z][A-Z\d_]*)=(?!"?\$\{?\1\b)/g;

/** What every shell has, and what a host fills in before the agent sees the text. */
const GIVEN =
  /^(?:HOME|PATH|(?:OLD)?PWD|USER|SHELL|TMPDIR|IFS|RANDOM|SECONDS|LINENO|OPTARG|OPTIND|OSTYPE|PIPESTATUS|FUNCNAME|REPLY|N[FR]|E?UID|PPID|BASH\w*|ARGUMENTS|CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|PROJECT_DIR|SESSION_ID))$/;

/** The environment variables that the snippets of one file read. What they set themselves does not count. */
export function environmentIn(snippets: readonly Snippet[]): CapabilityUse[] {
  const assigned = new Set(snippets.flatMap(assignedIn));
  return snippets.flatMap((snippet) => {
    const { language, scan } = snippet;
    const text = scan.withoutComments;
    const isRead = ({ groups: { name = "" } }: Match): boolean =>
      !GIVEN.test(name) && (language !== "shell" || !assigned.has(name));
    const named = text.findAll(READS[language]).filter(isRead);
    return [
      ...named.map((match) => {
        const { name = "" } = match.groups;
        const from = match.text.lastIndexOf(name);
        return { value: name, at: match.slice(from, from + name.length).at };
      }),
      ...scan.code.findAll(WHOLE_ENVIRONMENT).map(({ at }) => ({ value: EVERY_VARIABLE, at })),
      ...text
        .findAll(DESTRUCTURED)
        .flatMap((names) => names.findAll(/\w+/).map(({ text: value, at }) => ({ value, at }))),
    ].map((use): CapabilityUse => ({ kind: "environment", ...use }));
  });
}

const CREDENTIAL = /(?<=\$\{?|`)[A-Z][A-Z\d_]{0,60}_(?:KEY|TOKEN|SECRET|PASSWORD)\b/;
const READ_IN_OTHER_LANGUAGE =
  /(?<=\b(?:ENV(?:\[|\.fetch\()|(?:Getenv|getenv|env::var|GetEnvironmentVariable)\()["'])\w{1,80}(?=["'])/;

/** In any other text: a credential that is asked for by name, or a plain read in Ruby, Go, Rust and the like. */
export function environmentNamedIn(passage: Passage): CapabilityUse[] {
  const names = [
    ...(/_(?:KEY|TOKEN|SECRET|PASSWORD)/.test(passage.text) ? passage.findAll(CREDENTIAL) : []),
    ...(/ENV[[.]|etenv|env::|GetEnv/.test(passage.text) ? passage.findAll(READ_IN_OTHER_LANGUAGE) : []),
  ];
  return names
    .filter(({ text }) => !GIVEN.test(text))
    .map(({ text, at }) => ({ kind: "environment", value: text, at }));
}

/** In Markdown, `export KEY=…` asks the user to provide the variable. */
function assignedIn({ language, scan, isShown }: Snippet): string[] {
  if (language !== "shell") return [];
  const { text } = scan.withoutComments;
  const matches = [...text.matchAll(ASSIGNED), ...(isShown ? [] : text.matchAll(EXPORTED))];
  return matches.flatMap(([, name, names = ""]) => name ?? names.trim().split(" "));
}
