import { workingScriptsOf, type Script, type ScriptLanguage } from "@skillcheck/analysis";
import { defineRule, plural, type Match } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { COMMAND_START, enclosingLines, firstMatches, statementAt } from "../scripts/statements.js";

const PROMPT: Readonly<Record<ScriptLanguage, RegExp>> = {
  python:
    /(?<![\w.]|def )(?:(?:raw_)?input|(?:getpass\.)?getpass|(?:click|typer)\.(?:prompt|confirm|pause)|\w{0,8}(?:Prompt|Confirm)\.ask|(?:questionary|inquirer)\.\w+|console\.input)(?=\()/,
  shell: new RegExp(
    String.raw`${COMMAND_START}(?:read(?=[ \t]|$)|select(?= \w+ in\b)|whiptail\b|gum (?:input|confirm|choose))`,
    "m",
  ),
  javascript: /(?<=\w)\.question(?=\()|\b(?:inquirer|enquirer)\.prompt(?=\()|(?<=await )prompts(?=\()/,
  powershell: /\b(?:Read-Host|Get-Credential|PromptForChoice|ReadKey)\b|(?<=^[ \t]{0,60})pause(?=[ \t]*$)/im,
};
const PROMPT_LIBRARY = /^(?:@inquirer\/|@clack\/prompts$|readline-sync$|prompt-sync$)/;
const ASKS = /^read(?:[ \t]+-\w+(?: \d+)?)*[ \t]+-[a-z]*[ps]\b|<[ \t]?\/dev\/tty/;
const FED = /<|^read[^;]{0,80} -\w*u/;

/** A shell's `read` also takes lines from a pipe or a file. */
function readsData(script: Script, read: Match): boolean {
  if (read.text !== "read") return false;
  const { text } = statementAt(script, read);
  if (ASKS.test(text)) return false;
  return (
    FED.test(text) || enclosingLines(script, read).some((line) => /(?<!\|)\|(?!\|)|\bwhile\b.*\bread\b/.test(line))
  );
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
        ...firstMatches(script.scan.code, PROMPT[script.language]).filter((match) => !readsData(script, match)),
        ...script.imports.filter(({ module }) => PROMPT_LIBRARY.test(module)),
      ];
      if (first) report("prompts", first, { others: others.length });
    }
  },
  examples: {
    valid: [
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
        title: "Python",
        files: { "scripts/tides.py": 'day = input("Day? ")\nkey = getpass()\n' },
        marks: "input",
        says: "1 other",
      },
      { title: "A confirmation", files: { "scripts/tides.sh": 'read -r -p "Go on? " answer\n' }, marks: "read" },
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
