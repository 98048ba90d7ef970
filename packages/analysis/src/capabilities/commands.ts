import { nameOf, type Passage } from "@skillcheck/core";
import { scanScript } from "../scripts/index.js";
import type { CapabilityUse } from "./capability.js";
import { UNREMARKABLE_PROGRAMS, WELL_KNOWN_PROGRAMS } from "./programs.js";
import { invocationsIn, invocationsOf, type Invocation } from "./shell-commands.js";
import type { Snippet } from "./snippets.js";

const STARTS_PROCESSES = /subprocess|child_process|\bos\.(?:system|popen|exec)|execa|\b(?:Bun\.spawn|Deno\.Command)/;
const CALLS = [
  /\bsubprocess\.\w{1,20}|\bos\.(?:system|popen|exec\w{1,3})|\b(?:Popen|check_output|check_call|create_subprocess_\w{1,5})/,
  /(?<![\w.])(?:(?:cp|child_?[pP]rocess)\.)?(?:exec|execFile|spawn|execa)(?:Sync|Async)?|\bBun\.spawn(?:Sync)?|\bDeno\.Command/,
].map(({ source }) => source);
/** The arguments of a call that starts a process, or a list that may be put together for one. */
const COMMAND_LINE = new RegExp(
  String.raw`(?:(?<call>${CALLS.join("|")})\(\s{0,80}|(?<named>\b\w{0,20}(?:cmd|[cC]ommand) ?= ?(?=\[))|(?=\[))` +
    String.raw`(?<list>\[\s{0,80}(?<python>sys\.executable,\s{0,80})?)?f?(?=["'\x60])`,
);
const LITERAL = /"[^"\n]*"|'[^'\n]*'|`[^`]*`/;
const LONGEST_CALL = 600;
const FUNCTION = /\bfunction[ \t]+([\w:-]+)|(?<![\w:-])([\w:-]+)[ \t]?\(\)/g;
const PROGRAM = /^[a-z][a-z\d_+-]*(?:\.[a-z\d]+)*$/;
const PATH_TO_PROGRAM =
  /^(?:\.{1,2}|~|\$\{?\w+\}?|\{baseDir\}|\/(?:usr|s?bin|opt|tmp)|scripts|bin)"?\/\S+$|\/\S+\.(?:sh|py)$/;
const CMDLET = /^(?:Invoke-(?:WebRequest|RestMethod|Expression|Command)|Start-Process|Install-Module|Remove-Item)$/;

/** The programs that a piece of code starts. */
export function invocationsBy({ language, scan, isShown }: Snippet): Invocation[] {
  if (language === "shell") return invocationsIn(scan).filter((invocation) => !(isShown && isOtherText(invocation)));
  if (language === "powershell") {
    return invocationsIn(scan).filter(({ program: { text } }) => WELL_KNOWN_PROGRAMS.has(text) || CMDLET.test(text));
  }
  const { code, withoutComments } = scan;
  if (!STARTS_PROCESSES.test(withoutComments.text)) return [];
  return code.findAll(COMMAND_LINE).flatMap(({ at, groups: { call, named, list, python } }) => {
    const rest = code.within({ ...at, start: at.end, end: at.end + LONGEST_CALL });
    const literals = rest
      .slice(0, rest.text.search(list ? /[[\]]|$/ : /[\])]|$/))
      .findAll(LITERAL)
      .map((literal) => withoutComments.within(literal).slice(1, literal.text.length - 1));
    const [first] = literals;
    if (!first) return [];
    if (python) return invocationsOf(literals.slice(first.text === "-m" ? 1 : literals.length));
    if (!list && /\s/.test(first.text)) return invocationsIn(scanScript(first, "shell"));
    // A list of several programs' names is no command line.
    const isCommandLine = WELL_KNOWN_PROGRAMS.has(first.text) && !WELL_KNOWN_PROGRAMS.has(literals[1]?.text ?? "sh");
    return call || named || isCommandLine ? invocationsOf(literals) : [];
  });
}

/** What else stands in a shell fence: a lone word of output, a sentence, or a stand-in such as `your-command`. */
function isOtherText({ program: { text }, args }: Invocation): boolean {
  if (WELL_KNOWN_PROGRAMS.has(text) || text.includes("/")) return false;
  return args.length === 0 || /^(?:my|your|some)[_-]/.test(text) || args.some((arg) => /^[a-z]+\.$/.test(arg.text));
}

/** The shell functions that the snippets define. Calling one starts no program. */
export function functionsIn(snippets: readonly Snippet[]): Set<string> {
  const definitions = snippets
    .filter(({ language }) => language === "shell")
    .flatMap(({ scan }) => [...scan.code.text.matchAll(FUNCTION)]);
  return new Set(definitions.map(([, keyworded, bare]) => keyworded ?? bare ?? ""));
}

export function commandOf({ program, args }: Invocation, functions: ReadonlySet<string>): CapabilityUse[] {
  const value = programName(program);
  const isOwnFunction = functions.has(program.text) && !WELL_KNOWN_PROGRAMS.has(program.text);
  const isAssignment = /^[=:]/.test(args[0]?.text ?? "");
  if (value === undefined || isOwnFunction || isAssignment || UNREMARKABLE_PROGRAMS.has(value)) return [];
  return [{ kind: "command", value, at: program.at }];
}

/** Without the folder that it is in. Nothing for a variable or a placeholder. */
export function programName({ text }: Passage): string | undefined {
  if (text.length > 200) return undefined;
  if (PATH_TO_PROGRAM.test(text)) return /^\w[\w.+-]*$/.exec(nameOf(text))?.[0];
  return PROGRAM.test(text) || CMDLET.test(text) ? text : undefined;
}
