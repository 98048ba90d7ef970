import { defineRule, figure, lengthOf, option } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const compatibilityLength = defineRule({
  name: "compatibility-length",
  severity: "error",
  summary: "A compatibility field has 1 to 500 characters.",
  why: "The specification requires it, and validators refuse anything else.",
  source: SPECIFICATION,
  covers: ["R3.2"],
  explains: ["field-too-long"],
  options: { max: option.count(500, "The most characters that the field may have.") },
  messages: {
    blank: () => ({
      message: "The compatibility field is blank.",
      help: "Name what the skill needs, or remove the field.",
    }),
    long: ({ length, max }: { length: number; max: number }) => ({
      message: `The compatibility field has ${figure(length)} characters; the most allowed is ${figure(max)}.`,
      help: "Name what the skill needs, and move how to set it up into the body.",
    }),
  },
  check({ skill, options: { max }, report }) {
    const field = skill.field("compatibility");
    if (!field?.passage) return;
    const length = lengthOf(field.passage.text);
    if (length === 0) report("blank", field);
    else if (length > max) report("long", field.passage, { length, max }, { figure: length });
  },
  examples: {
    valid: [{ title: "500 characters", fields: `compatibility: ${"tide".repeat(125)}` }],
    invalid: [
      {
        title: "501 characters",
        fields: `compatibility: ${"tide".repeat(125)}s`,
        marks: `${"tide".repeat(125)}s`,
        says: "501",
      },
      { title: "Blank", fields: 'compatibility: ""', marks: 'compatibility: ""' },
    ],
  },
});
