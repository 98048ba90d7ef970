import { defineRule } from "@skillcheck/core";
import { booleanOf } from "../field-values.js";
import { SKILLS_DOCS } from "../sources.js";
import { findArgumentUse } from "../substitutions.js";

export const argumentHintMissing = defineRule({
  name: "argument-hint-missing",
  severity: "suggestion",
  summary: "A skill that takes arguments has an argument-hint.",
  why: "The hint is all that tells a user what to type after the command.",
  help: 'Add a hint in quotes, such as argument-hint: "[file] [format]".',
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: { missing: () => "The skill takes arguments, and has no argument-hint." },
  check({ skill, report }) {
    if (skill.field("argument-hint") || booleanOf(skill.field("user-invocable")) === false) return;
    const use = findArgumentUse(skill);
    if (use) report("missing", use);
  },
  examples: {
    valid: [
      { title: "A hint", fields: 'argument-hint: "[harbour]"', more: "Look up $ARGUMENTS." },
      { title: "A skill that nobody types", fields: "user-invocable: false", more: "Look up $ARGUMENTS." },
      { title: "Arguments that are ignored", more: "Any input ($ARGUMENTS is ignored) gives the same table." },
      { title: "A lesson on writing commands", more: "Put $ARGUMENTS in a command, and describe it in argument-hint." },
      { title: "An escaped placeholder", more: "A command takes its input as \\$ARGUMENTS." },
    ],
    invalid: [
      { title: "All the arguments", more: "Look up $ARGUMENTS.", marks: "$ARGUMENTS" },
      { title: "Named arguments", fields: "arguments: [harbour]", more: "Look up $harbour.", marks: "arguments" },
    ],
  },
});
