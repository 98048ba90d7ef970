import { defineRule, isScalar, quote, toolEntriesOf } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const allowedToolsFormat = defineRule({
  name: "allowed-tools-format",
  severity: "warning",
  summary: "allowed-tools is one string of tools, parted by blanks.",
  why: "That is the one form in the specification. Lists and commas are fine while a pack that knows them, such as claude-code, is active.",
  help: "Write one string with blanks between the tools: Read Bash(git status *).",
  source: SPECIFICATION,
  covers: ["R3.4"],
  explains: ["field-type"],
  messages: {
    list: () => "allowed-tools is a list, and the specification asks for a string.",
    commas: () => "allowed-tools is parted by commas, and the specification asks for blanks.",
    item: () => "This item of allowed-tools is not the name of a tool.",
    unbalanced: ({ entry }: { entry: string }) => ({
      message: `The parentheses of ${quote(entry)} do not pair up.`,
      help: "Write each entry as Tool or Tool(specifier). In a [list], quote an entry that holds a comma.",
    }),
  },
  check({ skill, knownFields, report }) {
    const field = skill.field("allowed-tools");
    if (!field || field.isBroken) return;
    const { value, passage } = field;
    const forms = knownFields.active.get("allowed-tools")?.forms ?? [];
    if (value.type === "list" && !forms.includes("list")) return report("list", field.keyAt);

    const entries = toolEntriesOf(field);
    const unbalanced = entries.find(({ isBalanced }) => !isBalanced)?.passage;
    const commasInside = entries.reduce((count, entry) => count + entry.passage.findAll(",").length, 0);
    const item = value.type === "list" ? value.items.find((each) => !isScalar(each)) : undefined;
    if (item) report("item", item);
    else if (unbalanced) report("unbalanced", unbalanced, { entry: unbalanced.text });
    else if (passage && passage.findAll(",").length > commasInside && !forms.includes("comma-separated"))
      report("commas", passage);
  },
  examples: {
    valid: [
      { title: "Blanks and commas inside parentheses", fields: "allowed-tools: Read Bash(git log --format=%h,%s *)" },
    ],
    invalid: [
      { title: "A list", fields: "allowed-tools:\n  - Read\n  - Grep", marks: "allowed-tools" },
      { title: "Commas", fields: "allowed-tools: Read, Grep", marks: "Read, Grep" },
      { title: "An open parenthesis", fields: "allowed-tools: Read Bash(git add", marks: "Bash(git add", says: "pair" },
    ],
  },
});
