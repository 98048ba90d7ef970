import { loadCommandsOf, type Command, type LoadCommand } from "@skillcheck/analysis";
import { defineRule, plural, quote } from "@skillcheck/core";
import { askedCommandsOf, commandLineOf, onlyReads } from "../permissions.js";
import { PERMISSIONS_DOCS } from "../sources.js";
import { allowedToolsOf, covers } from "../tools.js";

/** `command` is also the shell's way to run any program, so nobody should be told to allow it. */
const STAND_IN = /^(?:command|cmd)$/;
const READING_CMDLET = /^(?:Get|Select|Test|Measure|Sort|Format)-/i;

export const loadCommandNotAllowed = defineRule({
  name: "load-command-not-allowed",
  severity: "warning",
  summary: "allowed-tools covers each ! command that runs as the skill loads.",
  why: "Claude Code never asks about these commands. Unless the user's own settings allow it, one that is not covered aborts the whole invocation. It runs inside a code block too.",
  source: PERMISSIONS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    notAllowed: ({ command, tool, others }: { command: string; tool: string; others: number }) => ({
      message: `${quote(command)} runs as the skill loads, and allowed-tools does not cover it${
        others > 0 ? ` or ${plural(others, "other command")}` : ""
      }.`,
      help: STAND_IN.test(command)
        ? "If this only shows the syntax, reword it or move it to a supporting file."
        : `If it is only an example, move it to a supporting file. Otherwise add ${quote(`${tool}(${prefixOf(command)} *)`)} to allowed-tools.`,
    }),
  },
  check({ skill, report }) {
    const tool = skill.field("shell")?.passage?.text === "powershell" ? "PowerShell" : "Bash";
    const rules = allowedToolsOf(skill).filter((entry) => entry.tool === tool);
    const isAllowed = (command: Command): boolean =>
      onlyReads(command) ||
      READING_CMDLET.test(command.name) ||
      rules.some((rule) => covers(rule, commandLineOf(command)));
    const refused = loadCommandsOf(skill)
      .filter((load) => !isEndOfCodeSpan(load, skill.main.passage.text))
      .flatMap(({ command }) => {
        const part = askedCommandsOf({ language: "shell", passage: command, origin: "load", mode: "runs" }).find(
          (simple) => !isAllowed(simple),
        );
        return part === undefined ? [] : [{ at: command, part: commandLineOf(part) }];
      });
    const [first] = refused;
    if (first) report("notAllowed", first.at, { command: first.part, tool, others: refused.length - 1 });
  },
  examples: {
    valid: [
      { title: "A rule covers it", fields: "allowed-tools: Bash(gh pr *)", more: "Changes: !`gh pr diff 2>&1 | head`" },
      { title: "The older wildcard", fields: "allowed-tools: Bash(npm test:*)", more: "!`npm test`" },
      {
        title: "A bundled script",
        fields: "allowed-tools: Bash(${CLAUDE_SKILL_DIR}/today.sh *)",
        more: '!`"${CLAUDE_SKILL_DIR}/today.sh" --utc`',
      },
      { title: "Commands that only read", more: '!`git branch --show-current 2>/dev/null || echo "none; sorry"`' },
      { title: "A loop that only reads", more: '!`for port in a b; do if [[ -f $port ]]; then cat "$port"; fi; done`' },
      { title: "A code span that ends in a mark", more: "Negate with `not !` as in `tides` files." },
    ],
    invalid: [
      {
        title: "A sample of the syntax",
        more: "Write !`command` to fill in its output.",
        marks: "command",
        says: "reword",
      },
      { title: "No rule", more: "Changes: !`gh pr diff`", marks: "gh pr diff", says: "Bash(gh pr *)" },
      {
        title: "Half of a pipeline",
        fields: "allowed-tools: Bash(cat *)",
        more: "!`cat ports.txt | tides`",
        marks: "cat ports.txt | tides",
        says: '"tides"',
      },
      { title: "A fence", more: "```!\nls\ngit fetch\n```", marks: "ls\ngit fetch", says: "git fetch" },
      { title: "Inside quotes", more: '!`echo "$(gh pr diff)"`', marks: 'echo "$(gh pr diff)"', says: "Bash(gh pr *)" },
      {
        title: "A quoted script",
        more: '!`bash "$KIT/tides.sh" now`',
        marks: 'bash "$KIT/tides.sh" now',
        says: 'tides.sh" *)',
      },
      { title: "A longer name", fields: "allowed-tools: Bash(tide *)", more: "!`tides now`", marks: "tides now" },
    ],
  },
});

/** The program, with its subcommand or its script. */
function prefixOf(command: string): string {
  return /^\S+(?: (?:[a-z][\w-]*(?= |$)|\S+\.\w+["']?))?/.exec(command)?.[0] ?? command;
}

/** In "`a !` b `c`" the backtick after the mark closes a span, and " b " is no command. */
function isEndOfCodeSpan({ form, at }: LoadCommand, text: string): boolean {
  const line = text.slice(Math.max(0, at.start - 1000), at.start).replace(/^[^]*\n/, "");
  return form === "inline" && line.split("`").length % 2 === 0;
}
