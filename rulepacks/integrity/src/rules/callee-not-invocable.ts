import { defineRule, quote } from "@skillcheck/core";
import { calleesOf } from "../pointers/callees.js";
import { pluginPartsOf } from "../pointers/plugin-parts.js";

const PLUGIN = {
  "../../.claude-plugin/plugin.json": '{ "name": "sea" }',
  "../../commands/moor.md": "---\ndisable-model-invocation: true\n---\nMoor the boat.",
};

export const calleeNotInvocable = defineRule({
  name: "callee-not-invocable",
  severity: "warning",
  summary: "A skill or command of the same plugin that the model is told to call may be called by it.",
  why: "Claude Code refuses the model's call of a skill with disable-model-invocation: true, also where another skill orders it.",
  help: "Take that field out of the other skill, or ask the user to run it.",
  source: "Claude Code's documentation of skills",
  appliesTo: ["skill", "command"],
  needs: "text",
  messages: {
    refused: ({ name }: { name: string }) =>
      `The model cannot call ${quote(name)}, which sets disable-model-invocation.`,
  },
  check({ skill, report }) {
    for (const callees of calleesOf(skill)) {
      const call = callees.find(({ isCalledByModel }) => isCalledByModel);
      if (!call || call.name === skill.name) continue;
      const parts = pluginPartsOf(skill).filter(({ names }) => names.includes(call.name));
      if (parts.length === 0 || !parts.every(({ isHandInvoked }) => isHandInvoked)) continue;
      report("refused", call.isQualified ? call.match : (call.match.group("name") ?? call.match), { name: call.name });
    }
  },
  examples: {
    valid: [
      { title: "Left to the user", more: "Tell the user to invoke `sea:moor`. Next step: `/sea:moor`.", files: PLUGIN },
      { title: "Its caller", more: "This is invoked through the Skill tool by `sea:moor`.", files: PLUGIN },
      { title: "Warned against", more: "Never call `Skill(sea:moor)`.", files: PLUGIN },
    ],
    invalid: [
      { title: "Through the Skill tool", more: 'Call `Skill(skill: "sea:moor")`.', files: PLUGIN, marks: "sea:moor" },
      { title: "By its short name", more: "Then invoke the `moor` skill.", files: PLUGIN, marks: "moor" },
    ],
  },
});
