import { commandsOf, interpretedBy, type Command, type Redirect, type Snippet } from "@skillcheck/analysis";

const READING_PROGRAMS = new Set(
  `[ : basename cat cd cmp column comm cut date df diff dirname du echo egrep false fgrep file find grep head
  hostname id jq ls nl printf ps pwd readlink realpath rg sed seq sort stat tail test tr tree true type uname uniq wc
  which whoami`.split(/\s+/),
);
/** The flags that make one of those programs write or run something. */
const WRITING_FLAGS = new Map([
  ["find", /^-(?:exec|execdir|ok|delete)$/],
  ["sed", /^(?:-i|--in-place)/],
]);

const READING_GIT_COMMANDS = new Set(
  `blame cat-file describe diff for-each-ref grep log ls-files ls-tree merge-base reflog rev-list rev-parse shortlog
  show show-ref status`.split(/\s+/),
);
const LISTING_FLAG = /^-(?:[arv]+$|-(?:show-current|all|sort|format))/;
const FILTERING_FLAG = /^(?:-l|--list|--contains|--merged)$/;
const lists = (args: readonly string[]): boolean => args.every((arg) => LISTING_FLAG.test(arg));
/** Git commands that only read when given certain arguments. */
const GIT_READS_IF = new Map<string, (args: readonly string[]) => boolean>([
  ["branch", (args) => lists(args) || FILTERING_FLAG.test(args[0] ?? "")],
  ["tag", (args) => lists(args) || FILTERING_FLAG.test(args[0] ?? "")],
  ["remote", (args) => lists(args) || args[0] === "get-url" || args[0] === "show"],
  ["config", ([first = "", value]) => /^--(?:get|list)$/.test(first) || (/^[\w.]+$/.test(first) && !value)],
  ["stash", ([first]) => first === "list"],
  ["worktree", ([first]) => first === "list"],
]);

function gitReads(args: readonly string[]): boolean {
  let index = 0;
  while (args[index] === "-C" || args[index] === "--no-pager") index += args[index] === "-C" ? 2 : 1;
  const [command = "", ...rest] = args.slice(index);
  return READING_GIT_COMMANDS.has(command) || GIT_READS_IF.get(command)?.(rest) === true;
}

function asksForVersion(program: string, [flag, ...rest]: readonly string[]): boolean {
  if (program === "command") return flag === "-v";
  return rest.length === 0 && (flag === "--version" || (program === "node" && flag === "-v"));
}

function writesFile({ operator, target }: Redirect): boolean {
  return operator.includes(">") && target.text !== "/dev/null" && !(operator === ">&" && /^[\d-]$/.test(target.text));
}

/** The commands that Claude Code asks permission for: each part of a pipeline or a list, and `sh -c "…"` as a whole. */
export function askedCommandsOf(snippet: Snippet): Command[] {
  return commandsOf(snippet)
    .filter(({ program, parent }) => program && !(parent && interpretedBy(parent)?.from === "argument"))
    .sort((a, b) => a.at.start - b.at.start);
}

/** The text that a permission rule such as `Bash(git add *)` is matched against. */
export function commandLineOf({ wrappers, program, args, written }: Command): string {
  const [first, last] = [wrappers[0] ?? program, args.at(-1) ?? program];
  const line = first && last ? written.within({ ...first.at, end: last.at.end }) : written;
  return line.text.replace(/(?:\\\n|\s)+/g, " ");
}

/** Whether a command only reads, so that Claude Code runs it without a rule. */
export function onlyReads({ program, args, wrappers, redirects }: Command): boolean {
  if (wrappers.length > 0 || redirects.some(writesFile)) return false;
  const [name, words] = [program?.text ?? "", args.map(({ text }) => text)];
  if (READING_PROGRAMS.has(name)) return !words.some((word) => WRITING_FLAGS.get(name)?.test(word));
  return (name === "git" && gitReads(words)) || asksForVersion(name, words);
}
