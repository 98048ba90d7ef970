export type {
  CaseStatement,
  Command,
  Mode,
  OutputPart,
  Redirect,
  ShellAssignment,
  ShellScript,
  Snippet,
  SnippetOrigin,
  VariablePart,
  Word,
  WordPart,
} from "./command.js";
export { interpretedBy, type Interpreted } from "./interpreters.js";
export { runsOf, type ScriptRun } from "./script-runs.js";
export { shellOf } from "./shell.js";
export { automaticSnippetsOf, commandsIn, commandsOf, connectionsIn, snippetsIn } from "./snippets.js";
export { rewrite, stitch } from "./stitch.js";
export {
  commandLineOf,
  isSpeltOut,
  PROCESS_LIBRARIES,
  snippetOfCommandLine,
  type CommandLine,
  type CommandLineSnippet,
} from "./code-snippets.js";
export { withArguments, type Connection } from "./json-snippets.js";
