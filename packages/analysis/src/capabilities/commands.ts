import type { Command, Snippet, Word } from "../commands/command.js";
import { WELL_KNOWN_PROGRAMS } from "../commands/programs.js";
import { commandsOf } from "../commands/snippets.js";
import type { CapabilityUse } from "./capability.js";
import { likelyCommandLinesIn } from "./likely-commands.js";
import { UNREMARKABLE_PROGRAMS } from "./programs.js";

const PROGRAM = /^[a-z][a-z\d_+-]*(?:\.[a-z\d]+)*$/;
const PROGRAM_FOLDER = /^(?:\.{1,2}|~|\$\{?\w+\}?|\{baseDir\}|\/(?:usr|s?bin|opt|tmp)|scripts|bin)\//;
const CMDLET = /^(?:Invoke-(?:WebRequest|RestMethod|Expression|Command)|Start-Process|Install-Module|Remove-Item)$/;
const LONGEST_PROGRAM = 200;

export const isInDocument = ({ origin }: Snippet): boolean => origin === "fence" || origin === "inline";

/** The commands that a piece of code starts. */
export function commandsBy(snippet: Snippet): readonly Command[] {
  const commands = commandsOf(snippet);
  switch (snippet.language) {
    case "shell":
      return isInDocument(snippet) ? commands.filter((it) => !isOtherNotation(it) && !isOtherText(it)) : commands;
    case "powershell":
      return commands.filter(
        (it) => (WELL_KNOWN_PROGRAMS.has(it.name) || CMDLET.test(it.name)) && !isOtherNotation(it),
      );
    default:
      return [...commands, ...likelyCommandLinesIn(snippet).flatMap(commandsOf)];
  }
}

/** A call in another language, such as `fix(api): …`, or a chat's line behind a `>` prompt. */
function isOtherNotation({ program, written, snippet: { passage } }: Command): boolean {
  const end = program?.at.end ?? 0;
  const isCall = passage.within({ ...passage.at, start: end, end: end + 1 }).text === "(";
  return isCall || (written.text.startsWith("> ") && !WELL_KNOWN_PROGRAMS.has(program?.text ?? ""));
}

/** What else stands in a shell fence: a lone word of output, a sentence, or a stand-in such as `your-command`. */
function isOtherText({ program, args, wrappers, redirects }: Command): boolean {
  const text = program?.text ?? "";
  if (WELL_KNOWN_PROGRAMS.has(text) || text.includes("/") || wrappers.length > 0) return false;
  return (
    args.length + redirects.length === 0 ||
    /^(?:my|your|some)[_-]/.test(text) ||
    args.some((arg) => /^[a-z]+\.$/.test(arg.text))
  );
}

/** The programs that a command starts. Calling one of the skill's shell `functions` starts none. */
export function programsOf(command: Command, functions: ReadonlySet<string>): CapabilityUse[] {
  const { program, args, wrappers, name } = command;
  const uses = wrappers
    .filter(({ text }) => text === "sudo" || text === "doas")
    .map(({ text, at }): CapabilityUse => ({ kind: "command", value: text, at }));
  if (!program || !namesProgram(program, name) || UNREMARKABLE_PROGRAMS.has(name)) return uses;
  const isOwnFunction = functions.has(program.text) && !WELL_KNOWN_PROGRAMS.has(program.text);
  const isAssignment = /^[=:]/.test(args[0]?.text ?? "");
  return isOwnFunction || isAssignment ? uses : [...uses, { kind: "command", value: name, at: program.passage.at }];
}

/** A variable, a placeholder or the path of a data file does not. */
function namesProgram({ text }: Word, name: string): boolean {
  if (text.length > LONGEST_PROGRAM) return false;
  if (PROGRAM_FOLDER.test(text) || /\/.*\.(?:sh|py)$/.test(text)) return /^\w[\w.+-]*$/.test(name);
  return PROGRAM.test(text) || CMDLET.test(text);
}
