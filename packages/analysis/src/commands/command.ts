import type { Passage, Place } from "@skillcheck/core";
import type { ScriptLanguage } from "../scripts/language.js";

/** A piece of code, wherever it stands in a skill. */
export interface Snippet {
  readonly language: ScriptLanguage;
  readonly passage: Passage;
  readonly origin: SnippetOrigin;
  readonly mode: Mode;
}

/**
 * - `script`: a whole file.
 * - `fence` and `inline`: code in Markdown.
 * - `hook`: a hook, an MCP server or an editor's task. `load`: a `!` command.
 * - `package-script`: one of package.json's `scripts`.
 * - `string`: what Python or JavaScript hands to a shell or starts as a process.
 * - `text`: a line of any other text.
 */
export type SnippetOrigin = "script" | "fence" | "inline" | "hook" | "load" | "package-script" | "string" | "text";

/** Code `runs` with nobody reading it, is `ordered` where the agent is told to run it, and is else only `shown`. */
export type Mode = "runs" | "ordered" | "shown";

/** A simple command: one program with its arguments, or assignments alone. */
export interface Command {
  readonly at: Place;
  /** As written, with its assignments and redirects. */
  readonly written: Passage;
  /** What it starts in the end: `apt` in `sudo -E apt update`. */
  readonly program: Word | undefined;
  /** The program without its folder. Empty where there is none, or where a variable stands for it. */
  readonly name: string;
  readonly args: readonly Word[];
  /** The programs in front that start it, such as `sudo`, `env` and `xargs`. */
  readonly wrappers: readonly Word[];
  /** Those in front of it, those of `export` and its like, and the variable of a `for`. */
  readonly assignments: readonly ShellAssignment[];
  /** Its own, and then those of the loop or group around it. */
  readonly redirects: readonly Redirect[];
  /** The commands whose output is piped into it. There are several after a group or a loop. */
  readonly pipedFrom: readonly Command[];
  readonly pipedTo: readonly Command[];
  /** The command that holds this one in a `$(…)`, or that gives it to a shell as `sh -c` and `eval` do. */
  readonly parent: Command | undefined;
  /** The name of the shell function that it stands in. */
  readonly inFunction: string | undefined;
  readonly snippet: Snippet;
}

export interface Word {
  readonly at: Place;
  /** Without quotes and escapes. Variables and substitutions stay as written. */
  readonly text: string;
  /** `text`, with places that point into the file. */
  readonly passage: Passage;
  readonly written: Passage;
  readonly parts: readonly WordPart[];
}

export type WordPart = { readonly kind: "text"; readonly text: string } | VariablePart | OutputPart;

export interface VariablePart {
  readonly kind: "variable";
  readonly text: string;
  readonly at: Place;
  readonly name: string;
  /** What `${name:-fallback}` gives where the variable is not set. */
  readonly fallback: Word | undefined;
}

/** `$(…)` and backticks give the commands' output as text, and `<(…)` gives it as a file. */
export interface OutputPart {
  readonly kind: "output";
  readonly text: string;
  readonly isFile: boolean;
  readonly commands: readonly Command[];
}

export interface ShellAssignment {
  readonly at: Place;
  readonly name: string;
  /** Several for an array or a `for`. */
  readonly values: readonly Word[];
  readonly appends: boolean;
}

export interface Redirect {
  readonly at: Place;
  /** Such as `>`, `>>`, `<`, `>&`, `<<<` or `<<`. */
  readonly operator: string;
  readonly descriptor: number | undefined;
  /** The file, or the text of a here-document. */
  readonly target: Word;
}

export interface ShellScript {
  /** In the order in which they run: a substitution's commands come before the command that holds it. */
  readonly commands: readonly Command[];
  /** The names of the functions that it defines. */
  readonly functions: readonly string[];
  /** Every variable that it reads, also in `[[ … ]]`, arithmetic and here-documents. */
  readonly variables: readonly VariablePart[];
  readonly cases: readonly CaseStatement[];
  /** The first syntax error. Such a text is read again a line at a time, so that the error hides no command. */
  readonly error: { readonly message: string; readonly at: Place } | undefined;
}

export interface CaseStatement {
  readonly subject: Word;
  readonly branches: readonly { readonly patterns: readonly Word[]; readonly commands: readonly Command[] }[];
}
