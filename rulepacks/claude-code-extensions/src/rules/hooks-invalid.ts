import { hookFaultsOf, type HookFault } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { HOOKS_DOCS } from "../sources.js";

const hook = (handler: string, event = "Stop"): string => `hooks:\n  ${event}:\n    - hooks:\n        - ${handler}`;
const LOG = "{ type: command, command: ./log.sh }";

export const hooksInvalid = defineRule({
  name: "hooks-invalid",
  severity: "error",
  summary: "hooks maps events to groups, and each group lists complete handlers.",
  why: "A hook of the wrong shape never runs, so a guard that the skill relies on is silently absent. An unknown event may be a new one, and is reported only as a near miss.",
  help: "Below each event, list groups that have an optional matcher and a hooks list of handlers.",
  source: HOOKS_DOCS,
  appliesTo: ["skill", "command"],
  messages: { fault: ({ at: _at, ...wording }: HookFault) => wording },
  check({ skill, report }) {
    const hooks = skill.field("hooks");
    if (!hooks || hooks.isBroken || hooks.value.type === "null") return;
    for (const fault of hookFaultsOf(hooks)) report("fault", fault.at, fault);
  },
  examples: {
    valid: [
      { title: "A guard", fields: `hooks:\n  PreToolUse:\n    - matcher: Edit|Write\n      hooks:\n        - ${LOG}` },
      { title: "A matcher that its event ignores", fields: `hooks:\n  Stop:\n    - { matcher: "*.py", hooks: [] }` },
      { title: "An event that may be new", fields: hook(LOG, "TideTurned") },
    ],
    invalid: [
      {
        title: "A flag of another language's regular expressions",
        fields:
          "hooks:\n  PreToolUse:\n    - matcher: (?i)bash\n      hooks:\n        - type: command\n          command: date",
        marks: "(?i)bash",
        says: "JavaScript",
      },
      { title: "A list of events", fields: "hooks: [Stop]", marks: "hooks", says: "mapping" },
      { title: "A command in place of groups", fields: "hooks:\n  Stop: ./log.sh", marks: "Stop" },
      { title: "A handler with no group", fields: `hooks:\n  Stop:\n    - ${LOG}`, marks: "type", says: "hooks list" },
      { title: "No type", fields: hook("command: ./log.sh"), marks: "command" },
      { title: "An unknown type", fields: hook("type: script"), marks: "script" },
      { title: "No URL", fields: hook("type: http"), marks: "type: http", says: "url" },
      { title: "A unit", fields: hook("{ type: prompt, prompt: Is it done, timeout: 30s }"), marks: "timeout" },
      { title: "A glob", fields: `hooks:\n  PreToolUse:\n    - { matcher: "*.py", hooks: [] }`, marks: '"*.py"' },
      {
        title: "A misspelt event",
        fields: hook(LOG, "SesionStart"),
        marks: "SesionStart",
        says: "SessionStart",
        severity: "warning",
      },
      {
        title: "A condition outside the tool events",
        fields: hook("{ type: command, command: ./log.sh, if: Bash(git *) }"),
        marks: "if",
        severity: "warning",
      },
    ],
  },
});
