import { defineRule } from "@skillcheck/core";
import { findNeedlessBash } from "../needless-bash.js";
import { PERMISSIONS_DOCS } from "../sources.js";

const SAYS_IT_ONLY_READS =
  /\bread-only\b|\b(?:do not|don't|never|does not) (?:edit|modify|change) (?:any(?:thing| files?| code)|files|code)\b/i;

export const bashUnscoped = defineRule({
  name: "bash-unscoped",
  severity: "warning",
  summary: "A skill that only reads does not pre-approve every shell command.",
  why: "A bare Bash lets any command run without a prompt while the skill is active, also one that a file it reads talks the model into. It is a warning where the description says that the skill changes nothing. Otherwise its work may take commands that it does not spell out, and this is a suggestion.",
  help: "Remove it, since commands that only read need no approval, or scope it: Bash(git log *).",
  source: PERMISSIONS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    unscoped: ({ isStated }: { isStated: boolean }) => ({
      message: "Every shell command is pre-approved, and the skill only reads.",
      severity: isStated ? undefined : ("suggestion" as const),
    }),
  },
  check({ skill, report }) {
    const bash = findNeedlessBash(skill);
    if (bash) report("unscoped", bash.passage, { isStated: SAYS_IT_ONLY_READS.test(skill.description?.text ?? "") });
  },
  examples: {
    valid: [
      { title: "A scope", fields: "allowed-tools: Read Bash(git log *)" },
      { title: "A skill that writes", fields: "allowed-tools: Read Write Bash" },
      { title: "A program of its own", fields: "allowed-tools: Bash", more: "```bash\ntides --harbour Leith\n```" },
      { title: "A command in a sentence", fields: "allowed-tools: Bash", more: "Run `make`." },
      { title: "Work that takes a shell", fields: "allowed-tools: Bash", more: "Then run the test suite." },
      { title: "A program in words", fields: "allowed-tools: Bash", more: "Search through the harbour's CLI." },
      {
        title: "Another language",
        fields: "allowed-tools: Bash",
        body: "Lies das Logbuch und installiere die Karten mit dem Skript.",
      },
      { title: "Steps in an attached file", fields: "allowed-tools: Bash", more: "@workflows/survey.md" },
      { title: "A script", fields: "allowed-tools: Bash", files: { "scripts/tides.py": "print(1)" } },
    ],
    invalid: [
      { title: "No command at all", fields: "allowed-tools: Read Grep Bash", marks: "Bash", severity: "suggestion" },
      {
        title: "A review that changes nothing",
        fields: "allowed-tools: Bash",
        more: "Check each update to the table, suggest fixes, and write a summary.",
        marks: "Bash",
        severity: "suggestion",
      },
      {
        title: "Commands that only read",
        fields: "allowed-tools: Bash(*)",
        more: "Run `git log --oneline | head`. Do not edit anything.",
        marks: "Bash(*)",
        severity: "suggestion",
      },
      {
        title: "A skill that says so",
        description: "Reviews a tide table, read-only. Use when a table is in doubt.",
        fields: "allowed-tools: Read Bash",
        marks: "Bash",
        severity: "warning",
      },
    ],
  },
});
