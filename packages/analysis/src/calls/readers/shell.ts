import type { CaseStatement, Command, ShellScript } from "../../commands/command.js";
import { leaveOpen, newInterface, NONE, ONE, type ScriptInterface } from "../interface.js";

type Branch = CaseStatement["branches"][number];

const COMPLAINS = /^(?:echo|printf|cat|exit|return)$|usage|help|die|fail|fatal|err|warn|log/i;
const ENDS_RUN = /^(?:exit|return)$|usage|help|die|fail|fatal/i;
const ALL_ARGUMENTS = /\$\{?[@*]/;
const FIRST_ARGUMENT = /^\$(?:1|\{1(?::?[-?][^}]*)?\})$/;
const COMPARED = /(?<=[ !=]=~? ["'^(]{0,3})[\w-]+/g;

const rejects = ({ commands }: Branch): boolean =>
  commands.every(({ name }) => COMPLAINS.test(name)) && commands.some(({ name }) => ENDS_RUN.test(name));

const patternsOf = ({ branches }: CaseStatement): string[] =>
  branches.flatMap(({ patterns }) => patterns.map(({ text }) => text));

const branchFor = ({ branches }: CaseStatement, wildcard: RegExp): Branch | undefined =>
  branches.find(({ patterns }) => patterns.some(({ text }) => wildcard.test(text)));

/** A shell script's interface is known only as far as it rejects what it does not list. */
export function readShell(shell: ShellScript, code: string): ScriptInterface | undefined {
  if (shell.error) return undefined;
  const root = newInterface({ positionals: undefined, sharesFlags: true });
  const compared = code.match(COMPARED) ?? [];
  const words = [...shell.cases.flatMap(patternsOf), ...compared];
  const flags = words.filter((word) => /^--?\w/.test(word)).map((word) => word.replace(/=.*/, ""));
  const withValue = shell.cases
    .flatMap(({ branches }) => branches)
    .filter(({ commands }) => commands.some(({ name, args }) => name === "shift" && args[0]?.text === "2"))
    .flatMap(({ patterns }) => patterns.map(({ text }) => text));
  root.flags.push(...flags.map((name) => ({ names: [name], ...(withValue.includes(name) && { takesAnyWord: true }) })));

  const getopts = shell.commands.filter(({ name }) => name === "getopts").map(({ args }) => args[0]?.text ?? "$");
  for (const letter of getopts.join(" ").match(/\w:?/g) ?? []) {
    root.flags.push({ names: [`-${letter.charAt(0)}`], takes: letter.endsWith(":") ? ONE : NONE });
  }
  const loops = shell.cases.filter((each) => patternsOf(each).some((word) => /^--?(?!h$|help$)\w/.test(word)));
  const isStrict = (loop: CaseStatement): boolean => {
    const fallback = branchFor(loop, /^-{0,2}\*$/);
    return fallback !== undefined && rejects(fallback);
  };
  const isHandedOn = shell.commands.some(
    ({ name, args }) =>
      !shell.functions.includes(name) && !COMPLAINS.test(name) && args.some(({ text }) => ALL_ARGUMENTS.test(text)),
  );
  const dispatch = shell.cases.find((each) => isOnFirstArgument(each, shell.commands));
  const readsFlags = getopts.length > 0 || loops.length > 0;
  root.hasOtherFlags =
    !readsFlags ||
    isHandedOn ||
    !loops.every(isStrict) ||
    /[$-]/.test(getopts.join("")) ||
    flags.some((flag) => /[*?[]/.test(flag));

  const fallback = dispatch && branchFor(dispatch, /^\*$/);
  const names = dispatch
    ? patternsOf(dispatch).filter((word) => word !== "*" && word !== "" && !word.startsWith("-"))
    : [];
  if (!fallback || !rejects(fallback) || names.length === 0 || names.some((name) => /[*?[$]/.test(name))) return root;
  const child = newInterface();
  leaveOpen(child);
  // Each subcommand may read its flags in a way of its own.
  child.hasOtherFlags = root.hasOtherFlags || loops.every((loop) => loop === dispatch);
  for (const name of names) root.subcommands.set(name, child);
  root.positionals = [];
  root.hasOtherSubcommands = isComparedByHand(dispatch, code);
  return root;
}

const variableOf = ({ subject }: CaseStatement): string | undefined => /^\$\{?([a-z_]\w*)\}?$/i.exec(subject.text)?.[1];

/** An `if` may deal with a subcommand before the `case` is reached. Testing for a listed one adds none. */
function isComparedByHand(dispatch: CaseStatement, code: string): boolean {
  const comparison = new RegExp(
    String.raw`\$\{?(?:1|${variableOf(dispatch) ?? 1})\b[^ ]{0,9} =[=~]? ["'^(]{0,3}([a-z][\w-]*)`,
    "g",
  );
  const listed = patternsOf(dispatch);
  return [...code.matchAll(comparison)].some(([, word = ""]) => !listed.includes(word));
}

/** `case "$1"`, or `case "$command"` after `command=$1`, with no `shift` before the argument is read. */
function isOnFirstArgument(statement: CaseStatement, commands: readonly Command[]): boolean {
  const { subject, branches } = statement;
  const variable = variableOf(statement);
  const assignments = commands.flatMap((each) => each.assignments).filter(({ name }) => name === variable);
  const read = variable ? (assignments.length === 1 ? assignments[0]?.values[0] : undefined) : subject;
  const inFunction = branches.flatMap((branch) => branch.commands)[0]?.inFunction;
  if (!read || !FIRST_ARGUMENT.test(read.text) || (inFunction !== undefined && inFunction !== "main")) return false;
  return !commands.some(
    (command) =>
      (command.name === "shift" || (command.name === "set" && command.args[0]?.text === "--")) &&
      (command.inFunction === inFunction ? command.at.start < read.at.start : command.inFunction === undefined),
  );
}
