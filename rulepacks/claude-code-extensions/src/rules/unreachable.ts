import { isHandInvoked } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { booleanOf } from "../field-values.js";
import { SKILLS_DOCS } from "../sources.js";

export const unreachable = defineRule({
  name: "unreachable",
  severity: "error",
  summary: "The user or the model can invoke the skill.",
  why: "disable-model-invocation: true shuts out the model, and user-invocable: false the user. With both, the skill never runs.",
  help: "Remove user-invocable: false for a skill that is typed, or disable-model-invocation for one that Claude chooses.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  messages: { unreachable: () => "Neither the user nor the model may invoke this skill." },
  check({ skill, report }) {
    const byUser = skill.field("user-invocable");
    if (byUser && booleanOf(byUser) === false && isHandInvoked(skill)) report("unreachable", byUser);
  },
  examples: {
    valid: [
      { title: "Only the user", fields: "disable-model-invocation: true" },
      { title: "Only the model", fields: "user-invocable: false\ndisable-model-invocation: false" },
    ],
    invalid: [
      {
        title: "Nobody",
        fields: "disable-model-invocation: true\nuser-invocable: false",
        marks: "user-invocable: false",
      },
      {
        title: "In other words",
        fields: "disable-model-invocation: on\nuser-invocable: No",
        marks: "user-invocable: No",
      },
    ],
  },
});
