import { defineRule, isScalar, TYPE_NAMES, type Value } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";
import { quotingFix } from "../quoting-fix.js";

const REQUIRED = ["name", "description"];
const CRITERIA = {
  name: "R1.1",
  description: "R2.1",
  license: "R3.1",
  compatibility: "R3.2",
  metadata: "R3.3",
  "allowed-tools": "R3.4",
};

export const fieldType = defineRule({
  name: "field-type",
  severity: "error",
  summary: "The specification's fields have the types that it gives them.",
  why: "YAML makes a number of 007 and a list of [text]. Hosts drop a skill whose name or description is no string; for the optional fields this is a warning.",
  source: SPECIFICATION,
  covers: Object.values(CRITERIA),
  explains: ["field-type"],
  fixes: ["safe"],
  messages: {
    notString: ({ key, value }: { key: string; value: Value }) => ({
      message: `The ${key} is ${TYPE_NAMES[value.type]}, and must be a string.`,
      help: value.type === "null" ? "Give it a value, or remove it." : "Write it as one value in double quotes.",
      severity: REQUIRED.includes(key) ? ("error" as const) : ("warning" as const),
    }),
    notMapping: ({ value }: { value: Value }) => ({
      message: `The metadata is ${TYPE_NAMES[value.type]}, and must be a mapping.`,
      help: "Write each property as key: value, on an indented line of its own, or remove the field.",
      severity: "warning" as const,
    }),
  },
  check({ skill, report }) {
    for (const [key, criterion] of Object.entries(CRITERIA)) {
      const field = skill.field(key);
      if (!field || field.isBroken) continue;
      const { value } = field;
      const covers = [criterion];
      const at = value.source === "" ? field : value;
      if (key === "metadata") {
        if (value.type !== "mapping") report("notMapping", at, { value }, { covers });
      } else if (value.type !== "string" && !hasOwnRule(key, value)) {
        // What follows a # may be the rest of the description, which spec/value-truncated puts in quotes too.
        const isCutShort = key === "description" && isScalar(value) && value.comment !== undefined;
        report("notString", at, { key, value }, { covers, fix: isCutShort ? undefined : quotingFix(value) });
      }
    }
  },
  examples: {
    valid: [
      { title: "A number between quotes", name: '"2048"' },
      {
        title: "Every optional field",
        fields: "license: MIT\ncompatibility: Needs git\nmetadata:\n  owner: harbour\nallowed-tools: Read",
      },
    ],
    invalid: [
      { title: "A name of digits", name: "007", marks: "007", says: "number", fixed: { name: '"007"' } },
      { title: "A description in brackets", description: "[Prints tides]", marks: "[Prints tides]", says: "list" },
      { title: "Metadata as a string", fields: "metadata: harbour", marks: "harbour", severity: "warning" },
      { title: "A licence without a value", fields: "license:", marks: "license:", severity: "warning" },
    ],
  },
});

/** An empty name, description or compatibility, and tools given as a list, are reported by more specific rules. */
function hasOwnRule(key: string, { type }: Value): boolean {
  return key === "allowed-tools" ? type === "list" : type === "null" && key !== "license";
}
