import { defineRule, doubleQuote, edit, isScalar, type Field, type Fix, type Skill } from "@skillcheck/core";
import { problemsOf } from "../assessment.js";
import { messageDataOf, type MessageData } from "../message-data.js";
import { isYes } from "../places/places.js";
import { MEASURED, sentence } from "../wording.js";

const BOOLEAN_KEYS = new Set(["user-invocable", "disable-model-invocation"]);

export const fieldType = defineRule({
  name: "field-type",
  severity: "warning",
  summary: "Each field has the type that the strictest host wants.",
  why: 'Claude Code reads "false", no and [file] as they were meant. Copilot CLI drops the whole skill over any of them.',
  help: "Write text in double quotes, and true or false without them. Remove a field that has no value.",
  source: MEASURED,
  fixes: ["safe"],
  messages: { wrong: ({ reason }: MessageData) => sentence(reason) },
  check(context) {
    const { skill, report } = context;
    for (const problem of problemsOf(context, "field-type")) {
      const field = skill.field(problem.key ?? "");
      report("wrong", problem, messageDataOf(problem), { fix: field && fixFor(field, skill) });
    }
  },
  examples: {
    valid: [{ title: "A boolean and a quoted hint", fields: 'user-invocable: true\nargument-hint: "[harbour]"' }],
    invalid: [
      {
        title: "A boolean between quotes",
        fields: 'disable-model-invocation: "false"',
        marks: 'disable-model-invocation: "false"',
        fixed: { fields: "disable-model-invocation: false" },
      },
      {
        title: "Yes for true",
        fields: "user-invocable: yes",
        marks: "user-invocable: yes",
        fixed: { fields: "user-invocable: true" },
      },
      {
        title: "A hint that reads as a list",
        fields: "argument-hint: [harbour]",
        marks: "argument-hint: [harbour]",
        says: "a list",
        fixed: { fields: 'argument-hint: "[harbour]"' },
      },
      { title: "Tools without a value", fields: "allowed-tools:", marks: "allowed-tools:", says: "empty" },
    ],
  },
});

function fixFor({ key, value }: Field, skill: Skill): Fix | undefined {
  if (key === "argument-hint" && /^\[[^\n"']+\]$/.test(value.source)) {
    return {
      safety: "safe",
      title: "Put the hint in double quotes",
      edits: doubleQuote(skill.main.passage.within(value)),
    };
  }
  const word = BOOLEAN_KEYS.has(key) && isScalar(value) ? value.passage.text : "";
  const meant = isYes(word) ? "true" : /^(?:false|no|off|0)$/i.test(word) ? "false" : undefined;
  return meant && { safety: "safe", title: `Write ${meant}`, edits: [edit.replace(value, meant)] };
}
