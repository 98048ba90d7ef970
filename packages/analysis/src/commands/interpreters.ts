import type { ScriptLanguage } from "../scripts/language.js";
import type { Command, Word } from "./command.js";
import { SHELLS } from "./programs.js";

/** What a command gives to an interpreter. `language` is unknown for Ruby, Perl and the like, and for a file run directly. */
export type Interpreted = { readonly language: ScriptLanguage | undefined } & (
  | { readonly from: "file"; readonly file: Word; readonly args: readonly Word[]; readonly isDirect: boolean }
  | { readonly from: "module"; readonly module: Word; readonly args: readonly Word[] }
  | { readonly from: "argument"; readonly code: readonly Word[] }
  | { readonly from: "input" }
);

interface Interpreter {
  readonly name: RegExp;
  readonly language?: ScriptLanguage;
  /** The flag before code that is given on the command line. */
  readonly codeFlag?: RegExp;
  readonly takesValue?: RegExp;
  /** Without a script, it runs what is piped into it. */
  readonly readsInput?: true;
}

const INTERPRETERS: readonly Interpreter[] = [
  {
    name: new RegExp(`^(?:${[...SHELLS].join("|")})$`),
    language: "shell",
    codeFlag: /^-[a-z]*c$/,
    takesValue: /^[-+][a-z]*[oO]$|^--rcfile$/,
    readsInput: true,
  },
  { name: /^(?:source|\.)$/, language: "shell" },
  {
    name: /^(?:python[\d.]*|pypy3?|py)$/,
    language: "python",
    codeFlag: /^-[a-zA-Z]*c$/,
    takesValue: /^-[WX]$/,
    readsInput: true,
  },
  {
    name: /^(?:node|nodejs|bun|deno|tsx|ts-node|zx)$/,
    language: "javascript",
    codeFlag: /^(?:-[ep]|-pe|--eval|--print|eval)$/,
    takesValue: /^(?:-r|--require|--import|--loader|--cwd)$/,
    readsInput: true,
  },
  {
    name: /^(?:pwsh|powershell)$/i,
    language: "powershell",
    codeFlag: /^-c(?:ommand)?$/i,
    takesValue: /^-(?:ex\w*|ep|w\w*|e|ec|en\w*)$/i,
    readsInput: true,
  },
  { name: /^(?:ruby|perl|osascript|Rscript|lua)$/, codeFlag: /^-[a-z]*e$/i, takesValue: /^-[Il]$/, readsInput: true },
  { name: /^php$/, codeFlag: /^-r$/, takesValue: /^-[dS]$/, readsInput: true },
];

/** `uv run`, `npx` and their like, which start the command that follows in an environment of their own. */
const RUNNER = /^(?:uv|poetry|pipenv|pdm|hatch|conda|go) run$|^(?:pnpm|npm|yarn|bundle) (?:exec|dlx)$/;
const RUNNER_FLAG_WITH_VALUE =
  /^(?:--(?:with(?:-editable|-requirements)?|python|project|directory|extra|group|package|env-file|name|index)|-[pnw])$/;
export const SCRIPT_NAME = /\w\.(?:sh|py|[cm]?[jt]s|rb|ps1)$/;
const INPUT = /^(?:-|\/dev\/stdin)$/;
const QUERY = /^(?:--version|--help|-V)$/;

/** The script, module or code that a command runs. Nothing for an ordinary program. */
export function interpretedBy({ program, args }: Pick<Command, "program" | "args">): Interpreted | undefined {
  if (!program) return undefined;
  const name = /^\$\{?SHELL\}?$/.test(program.text) ? "sh" : baseName(program.text);
  if (name === "eval") return { from: "argument", language: "shell", code: args };
  if (/^(?:iex|Invoke-Expression)$/i.test(name)) {
    return args.length > 0
      ? { from: "argument", language: "powershell", code: args }
      : { from: "input", language: "powershell" };
  }
  const isRunner = RUNNER.test(`${name} ${args[0]?.text}`);
  if (isRunner || name === "npx" || name === "bunx") return startedByRunner(name, args.slice(Number(isRunner)));
  const interpreter = INTERPRETERS.find((each) => each.name.test(name));
  if (interpreter)
    return givenTo(interpreter, /^(?:bun|deno)$/.test(name) && args[0]?.text === "run" ? args.slice(1) : args);
  const isPath =
    /[/\\]/.test(program.text) || SCRIPT_NAME.test(program.text) || program.parts.some(({ kind }) => kind !== "text");
  return isPath ? { from: "file", language: undefined, file: program, args, isDirect: true } : undefined;
}

export const isInterpreter = (program: string): boolean => INTERPRETERS.some(({ name }) => name.test(program));

/** Without its folder, and without Windows' `.exe`. */
export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).replace(/\.exe$/i, "");

function startedByRunner(runner: string, words: readonly Word[]): Interpreted | undefined {
  let index = 0;
  for (let flag = words[0]?.text; flag?.startsWith("-"); flag = words[index]?.text) {
    index += RUNNER_FLAG_WITH_VALUE.test(flag) ? 2 : 1;
  }
  const [program, ...args] = words.slice(index);
  if (program && /\.(?:py|go)$/.test(program.text)) {
    return { from: "file", language: runner === "go" ? undefined : "python", file: program, args, isDirect: false };
  }
  // A scoped package such as `@scope/tool` has a slash and is no file, and a runner that starts a runner is not followed.
  return program && isInterpreter(program.text.replace(/@.*/, "")) ? interpretedBy({ program, args }) : undefined;
}

function givenTo(
  { language, codeFlag, takesValue, readsInput }: Interpreter,
  words: readonly Word[],
): Interpreted | undefined {
  for (let index = 0; index < words.length; index++) {
    const [word, next] = [words[index], words[index + 1]];
    if (!word || QUERY.test(word.text)) return undefined;
    const { text } = word;
    if (INPUT.test(text) || (language === "shell" && /^-[a-z]*s$/.test(text))) return { from: "input", language };
    if (codeFlag?.test(text)) {
      if (!next) return undefined;
      if (next.text === "-") return { from: "input", language };
      return { from: "argument", language, code: language === "powershell" ? words.slice(index + 1) : [next] };
    }
    if (language === "python" && text === "-m") {
      return next && { from: "module", language, module: next, args: words.slice(index + 2) };
    }
    if (takesValue?.test(text)) index++;
    else if (!text.startsWith("-")) {
      return { from: "file", language, file: word, args: words.slice(index + 1), isDirect: false };
    }
  }
  return readsInput && { from: "input", language };
}
