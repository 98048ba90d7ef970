import { definePatterns, workingScriptsOf, type Command, type Script, type ScriptLanguage } from "@skillcheck/analysis";
import { defineRule, plural, type Placed, spanning } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { calleesIn, type Callees } from "../scripts/calls.js";
import { enclosingLines, shellCommandsOf } from "../scripts/statements.js";

const PROMPTS: Readonly<Record<Exclude<ScriptLanguage, "shell">, Callees>> = {
  python: {
    names: definePatterns({
      builtIn: { pattern: /(?<![\w.]|def )(?:raw_)?input(?=\()/, example: "input()" },
      password: { pattern: /(?<![\w.]|def )(?:getpass\.)?getpass(?=\()/, example: "getpass.getpass()" },
      click: { pattern: /(?<![\w.])(?:click|typer)\.(?:prompt|confirm|pause)(?=\()/, example: "click.confirm()" },
      rich: {
        pattern: /(?<![\w.])(?:\w{0,8}(?:Prompt|Confirm)\.ask|console\.input)(?=\()/,
        example: "IntPrompt.ask()",
      },
      forms: { pattern: /(?<![\w.])(?:questionary|inquirer)\.\w+(?=\()/, example: "questionary.select()" },
    }),
    modules: /\b(?:getpass|click|typer|questionary|inquirer)\b/,
  },
  javascript: {
    names: definePatterns({
      readline: { pattern: /(?<=\w)\.question(?=\()/, example: "lines.question()" },
      inquirer: { pattern: /\b(?:inquirer|enquirer)\.prompt(?=\()/, example: "inquirer.prompt()" },
      prompts: { pattern: /(?<=await )prompts(?=\()/, example: "await prompts()" },
    }),
    modules: /\b(?:inquirer|enquirer)\b/,
  },
  powershell: {
    names: definePatterns({
      asks: { pattern: /\b(?:Read-Host|Get-Credential|PromptForChoice|ReadKey)\b/i, example: "Read-Host" },
      pause: { pattern: /(?<=^[ \t]{0,60})pause(?=[ \t]*$)/im, example: "pause" },
    }),
  },
};
const PROMPT_LIBRARY = /^(?:@inquirer\/|@clack\/prompts$|readline-sync$|prompt-sync$)/;

/** A shell's `read` also takes lines from a pipe or a file. */
function readsData(script: Script, { args, redirects, pipedFrom, at }: Command): boolean {
  const hasFlag = (flag: RegExp): boolean => args.some(({ text }) => flag.test(text));
  const inputs = redirects.filter(({ operator }) => operator.startsWith("<"));
  if (hasFlag(/^-[a-z]*[ps]$/) || inputs[0]?.target.text === "/dev/tty") return false;
  if (inputs.length > 0 || pipedFrom.length > 0 || hasFlag(/^-\w*u/)) return true;
  return enclosingLines(script, { ...at, start: at.end }).some((line) => /\bwhile\b.*\bread\b/.test(line));
}

/** The words with which a shell command asks, if it does. */
function promptBy(script: Script, command: Command): Placed[] {
  const { name, program, args, written } = command;
  if (!program) return written.findAll(/^select\b/);
  if (name === "gum" && args[0] && /^(?:input|confirm|choose)$/.test(args[0].text)) return [spanning(program, args[0])];
  return name === "whiptail" || (name === "read" && !readsData(script, command)) ? [program] : [];
}

export const scriptInteractive = defineRule({
  name: "script-interactive",
  severity: "error",
  ...houseStyle("scripts"),
  summary: "No script prompts for input.",
  why: "An agent's shell has no one at the keyboard, so a prompt hangs until the call times out, or reads an empty answer.",
  help: "Take the value from a flag or an environment variable, and fail with a message that names it when it is missing.",
  needs: "text",
  messages: {
    prompts: ({ others }: { others: number }) =>
      `The script waits for someone to type an answer${others > 0 ? `, here and in ${plural(others, "other place")}` : ""}.`,
  },
  check({ skill, report }) {
    for (const script of workingScriptsOf(skill)) {
      const [first, ...others] = [
        ...shellCommandsOf(skill, script).flatMap((command) => promptBy(script, command)),
        ...(script.language === "shell" ? [] : calleesIn(script, PROMPTS[script.language])),
        ...script.imports.filter(({ module }) => PROMPT_LIBRARY.test(module)),
      ];
      if (first) report("prompts", first, { others: others.length });
    }
  },
  examples: {
    valid: [
      {
        title: "A function of the script's own",
        files: { "scripts/tides.py": 'def input(name):\n    return inputs[name]\nday = input("day")\n' },
      },
      {
        title: "The word in a comment, a string and another name",
        files: { "scripts/tides.py": '# input()\nprint("input(")\nrows = fileinput.input()\nread_input(path)\n' },
      },
      {
        title: "Reading data",
        files: {
          "scripts/tides.sh":
            'while read -r port; do echo "$port"; done < ports\nread -r a b <<< "$pair"\ndate | read -r now\n',
        },
      },
    ],
    invalid: [
      {
        title: "Imported by its own name",
        files: { "scripts/tides.py": 'from click import confirm as ask\nask("Go on?")\n' },
        marks: "ask",
      },
      {
        title: "Python",
        files: { "scripts/tides.py": 'day = input("Day? ")\nkey = getpass()\n' },
        marks: "input",
        says: "1 other",
      },
      { title: "A confirmation", files: { "scripts/tides.sh": 'read -r -p "Go on? " answer\n' }, marks: "read" },
      { title: "A menu", files: { "scripts/tides.sh": "select port in a b; do break; done\n" }, marks: "select" },
      {
        title: "A question, then a read",
        files: { "scripts/tides.sh": 'echo "Which day?"\nread day\n' },
        marks: "read",
      },
      {
        title: "Node",
        files: { "scripts/tides.mjs": 'const day = await lines.question("Day? ");\n' },
        marks: ".question",
      },
      {
        title: "A prompt library",
        files: { "scripts/tides.mjs": 'import { text } from "@clack/prompts";\n' },
        marks: "@clack/prompts",
      },
      { title: "PowerShell", files: { "scripts/tides.ps1": '$day = Read-Host "Day"\n' }, marks: "Read-Host" },
    ],
  },
});
