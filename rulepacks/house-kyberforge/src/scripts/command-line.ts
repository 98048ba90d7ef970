import { cachedView } from "@skillcheck/core";
import { commandLinePartsOf, isWrapper, type Program } from "./programs.js";

/** What a script can be seen to accept. Where its source does not tell, everything counts as accepted. */
export interface CommandLine {
  readonly flags: readonly string[];
  readonly accepts: (flag: string) => boolean;
  /** Empty unless its first argument must be one of these. */
  readonly subcommands: readonly string[];
}

const OPEN_ENDED =
  /parse_known_args|REMAINDER|allowUnknownOption|ignore_unknown_options|add_argument\(\s*(?!["'\s])|@args\b/;
/** Flags that are read by their bare name, as from a function's parameters or a parsed object. */
const BY_NAME =
  /\b(?:typer|fire|cyclopts|absl|yargs|minimist|meow|parseArgs|getopt)\b|["'`]--["'`$]|\^--|--\*\)[^\n]*=/;
const POWERSHELL_COMMON = ["verbose", "debug", "erroraction", "warningaction", "whatif", "confirm", "outvariable"];

const simplified = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");
const found = (text: string, pattern: RegExp): string[] => [...new Set(text.match(pattern))];

function subcommandsIn(text: string): string[] {
  const named = found(text, /(?<=\.add_parser\(\s{0,40}["'])[\w-]+/g);
  const hasOthers = /\.add_parser\(\s{0,40}[^"'\s]|\baliases ?=/.test(text);
  const positionalAt = text.search(/add_argument\(\s{0,40}["']\w/);
  return hasOthers || (positionalAt !== -1 && positionalAt < text.indexOf("add_subparsers")) ? [] : named;
}

export const commandLineOf = cachedView((program: Program): CommandLine => {
  const parts = commandLinePartsOf(program);
  const text = parts.map(({ scan }) => scan.withoutComments.text).join("\n");
  if (isWrapper(program) || OPEN_ENDED.test(text)) return { flags: [], accepts: () => true, subcommands: [] };

  if (program.entry.language === "powershell") {
    const flags = found(text, /(?<=\$)\w+|(?<=Alias\(["'])\w+/gi);
    const names = [...flags.map(simplified), ...POWERSHELL_COMMON];
    const accepts = (flag: string): boolean => names.some((name) => name.startsWith(simplified(flag)));
    return { flags: flags.map((name) => `-${name}`), accepts, subcommands: [] };
  }

  const isArgparse = text.includes("add_argument");
  const flags = isArgparse
    ? found(text, /(?<=["'])--\w[\w-]*(?=["'])/g)
    : found(text.includes("docopt") ? program.entry.file.text : text, /--\w[\w-]*/g);
  const names = new Set(!isArgparse && BY_NAME.test(text) ? found(text, /\w[\w-]*/g).map(simplified) : []);
  const knows = (flag: string): boolean =>
    flags.some((known) => (isArgparse ? known.startsWith(flag) : known === flag)) || names.has(simplified(flag));
  const negates = !isArgparse || text.includes("BooleanOptionalAction");
  return {
    flags,
    // A missing --help is another rule's to report.
    accepts: (flag) => flag === "--help" || knows(flag) || (negates && knows(flag.replace(/^--no-/, "--"))),
    subcommands: subcommandsIn(text),
  };
});
