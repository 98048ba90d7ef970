import { defineRule, listed, nearMiss, quote } from "@skillcheck/core";
import { changeTo, valuePlaceOf } from "../field-values.js";
import { fields } from "../fields.js";
import { SKILLS_DOCS } from "../sources.js";

export const fieldValue = defineRule({
  name: "field-value",
  severity: "error",
  summary: "effort, context and shell each hold one of their values.",
  why: "Any other value has no effect, so the skill runs at another effort, in another context or in another shell than its author chose.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  fixes: ["unsafe"],
  messages: {
    outside: ({ key, written, values }: { key: string; written: string; values: readonly string[] }) => ({
      message: written === "" ? `${key} has no value.` : `${quote(written)} is not a value of ${key}.`,
      help: `Write ${listed(values, "or")}, or remove the field.`,
    }),
  },
  check({ skill, report }) {
    for (const [key, { values }] of Object.entries(fields)) {
      const field = values && skill.field(key);
      if (!field || field.isBroken) continue;
      const written = field.passage?.text ?? field.value.source;
      if (values.includes(written) || (key === "effort" && /^\d+$/.test(written))) continue;
      const meant = field.value.type === "string" && field.value.style !== "block" && nearMiss(written, values);
      const fix = meant ? changeTo(field.value, meant) : undefined;
      report("outside", valuePlaceOf(field), { key, written, values }, { fix });
    }
  },
  examples: {
    valid: [
      { title: "Known values", fields: 'effort: xhigh\ncontext: "fork"\nshell: powershell' },
      { title: "An effort as an integer, and no fork", fields: "effort: 50\ncontext: inline" },
    ],
    invalid: [
      { title: "An effort of its own", fields: "effort: enormous", marks: "enormous", says: "xhigh or max" },
      { title: "A slip", fields: "effort: meduim", marks: "meduim", fixed: { fields: "effort: medium" } },
      { title: "A fraction", fields: "effort: 0.5", marks: "0.5" },
      { title: "Another shell", fields: "shell: fish", marks: "fish" },
      { title: "Files as the context", fields: "context: [ports.md]", marks: "[ports.md]" },
      { title: "No value", fields: "context:", marks: "context:", says: "no value" },
    ],
  },
});
