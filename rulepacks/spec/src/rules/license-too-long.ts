import { defineRule, figure, lengthOf, option } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const licenseTooLong = defineRule({
  name: "license-too-long",
  severity: "warning",
  summary: "The license field names a licence or its file, and does not hold its text.",
  why: "The specification asks for a short string. It sets no figure; the default leaves room for a sentence or two.",
  help: "Move the terms to a LICENSE file, and name that file or the licence here.",
  source: SPECIFICATION,
  covers: ["R3.1"],
  options: { max: option.count(200, "The most characters that the field may have.") },
  messages: {
    long: ({ length, max }: { length: number; max: number }) =>
      `The license field has ${figure(length)} characters; keep it to ${figure(max)}.`,
  },
  check({ skill, options: { max }, report }) {
    const license = skill.field("license")?.passage;
    const length = lengthOf(license?.text ?? "");
    if (license && length > max) report("long", license, { length, max }, { figure: length });
  },
  examples: {
    valid: [{ title: "A pointer to the file", fields: "license: Proprietary. The terms are in LICENSE.txt" }],
    invalid: [
      {
        title: "The terms themselves",
        options: { max: 20 },
        fields: "license: Anyone may copy and change this.",
        marks: "Anyone may copy and change this.",
      },
    ],
  },
});
