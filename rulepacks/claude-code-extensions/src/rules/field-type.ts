import {
  defineRule,
  doubleQuote,
  ownLoaderOf,
  TYPE_NAMES,
  type Field,
  type FieldForm,
  type Value,
} from "@skillcheck/core";
import { booleanOf, valuePlaceOf } from "../field-values.js";
import { fields } from "../fields.js";
import { SKILLS_DOCS } from "../sources.js";

/** The spec pack checks the first five, and hooks have a rule of their own. */
const CHECKED_ELSEWHERE = new Set(["name", "description", "license", "compatibility", "metadata", "hooks"]);

export const fieldType = defineRule({
  name: "field-type",
  severity: "warning",
  summary: "Claude Code's fields have the types that it expects.",
  why: "A value of another type is ignored or misread. An unquoted [hint] is a list to YAML: Claude Code forgives that, and Copilot drops the skill. In a flat command, which only Claude Code reads, it is a suggestion. So is another type of value in a skill that its own application loads.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  explains: ["field-type"],
  supersedes: ["spec/field-type"],
  fixes: ["safe"],
  messages: {
    hint: ({ value, isCommand }: { value: Value; isCommand: boolean }) => ({
      message: `YAML reads this argument-hint as ${TYPE_NAMES[value.type]}.`,
      help: "Write it as one value in double quotes.",
      severity: isCommand ? ("suggestion" as const) : ("warning" as const),
    }),
    type: ({ key, value, wanted, isMild }: { key: string; value: Value; wanted: string; isMild: boolean }) => ({
      message: `${key} is ${TYPE_NAMES[value.type]}, and must be ${wanted}.`,
      help: `Write ${wanted}, or remove the field.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    for (const [key, { forms, values }] of Object.entries(fields)) {
      const field = values || CHECKED_ELSEWHERE.has(key) ? undefined : skill.field(key);
      if (!field || field.isBroken || hasForm(field, forms)) continue;
      const { value } = field;
      if (key === "argument-hint") {
        const edits = /^[[{].*$/.test(value.source) && doubleQuote(skill.main.passage.within(value));
        const fix = edits ? ({ safety: "safe", title: "Put the hint in double quotes", edits } as const) : undefined;
        report("hint", value, { value, isCommand: skill.kind === "command" }, { fix });
      } else {
        const extras = key === "allowed-tools" ? { covers: ["R3.4"] } : {};
        const isMild = ownLoaderOf(skill) !== undefined;
        report("type", valuePlaceOf(field), { key, value, wanted: wantedOf(forms), isMild }, extras);
      }
    }
  },
  examples: {
    valid: [
      { title: "A hint in quotes", fields: 'argument-hint: "[harbour] [day]"' },
      { title: "Other words for true and false", fields: "user-invocable: Yes\ndisable-model-invocation: 0" },
      { title: "Lists and strings", fields: 'arguments: harbour day\npaths: ["*.csv"]\nallowed-tools: Read, Grep' },
      { title: "A hint that is left empty", fields: "argument-hint:" },
    ],
    invalid: [
      {
        title: "A hint that reads as a list",
        fields: "argument-hint: [harbour, day] # both optional",
        marks: "[harbour, day]",
        fixed: { fields: 'argument-hint: "[harbour, day]" # both optional' },
      },
      {
        title: "The same in a flat command",
        path: ".claude/commands/tides.md",
        fields: "argument-hint: [harbour]",
        marks: "[harbour]",
        severity: "suggestion",
        fixed: { fields: 'argument-hint: "[harbour]"' },
      },
      { title: "A word that is no boolean", fields: "user-invocable: never", marks: "never", says: "true or false" },
      { title: "Tools as a boolean", fields: "allowed-tools: true", marks: "true", says: "a string or a list" },
      { title: "Arguments as a mapping", fields: "arguments: { harbour: required }", marks: "{ harbour: required }" },
      { title: "Triggers as a list", fields: "when_to_use: [tides, ebb]", marks: "[tides, ebb]" },
      {
        title: "The same in a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        fields: "when_to_use: [tides, ebb]",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        marks: "[tides, ebb]",
        severity: "suggestion",
      },
    ],
  },
});

function hasForm(field: Field, forms: readonly FieldForm[]): boolean {
  const { type } = field.value;
  if (forms.includes("boolean")) return booleanOf(field) !== undefined;
  // An empty field is treated as absent, and `argument-hint` is shown as typed whatever its YAML type.
  if (type === "null" || (field.key === "argument-hint" && field.passage)) return true;
  return type === "string" || (type === "list" && forms.includes("list"));
}

function wantedOf(forms: readonly FieldForm[]): string {
  if (forms.includes("boolean")) return "true or false";
  return forms.includes("list") ? "a string or a list" : "a string";
}
