import { findTrigger, isHandInvoked } from "@skillcheck/analysis";
import { contains, defineRule, type Passage } from "@skillcheck/core";
import { boundariesOf } from "../boundaries.js";
import { houseStyle } from "../dimensions.js";
import { INDIRECT_TRIGGER } from "../routing.js";

/** A description may say "when" in passing; a trigger speaks of using the skill, or of a request. */
const ABOUT_USE =
  /^(?:when|if|for)\b|\b(?:use[ds]?|useful|trigger\w*|invoked?|activate\w*|ask\w*|users?|mentions?|needs?|wants?)\b|\b(?:run|call|load) (?:it |this )?(?:when|if|before|after)\b/i;

const fields = "disable-model-invocation: true";

export const handInvokedTrigger = defineRule({
  name: "hand-invoked-trigger",
  severity: "error",
  summary: "A skill that only the user can start has no triggers or boundaries.",
  why: "With `disable-model-invocation: true` no agent sees the description. Its one reader is a person choosing from a menu.",
  help: "Say in one plain sentence what the skill does.",
  ...houseStyle("description"),
  supersedes: ["house/duplicate-trigger"],
  messages: {
    routing: ({ kind }: { kind: string }) => `Only the user can start this skill, so no agent reads this ${kind}.`,
  },
  check({ skill, report }) {
    if (!isHandInvoked(skill)) return;
    const said = findTrigger(skill);
    const isTrigger = (sentence: Passage): boolean =>
      INDIRECT_TRIGGER.test(sentence.text) ||
      (said !== undefined && contains(sentence, said) && ABOUT_USE.test(sentence.text));
    const trigger = skill.description?.sentences().find(isTrigger) ?? skill.field("when_to_use");
    const boundary = boundariesOf(skill)[0]?.sentence;
    if (trigger) report("routing", trigger, { kind: "trigger" });
    else if (boundary) report("routing", boundary, { kind: "boundary" });
  },
  examples: {
    valid: [
      { title: "A plain sentence", description: "Prints the tide table.", fields },
      { title: "A when in passing", description: "Drafts a notice, which you post when you choose.", fields },
      { title: "A skill that an agent may start", description: "Use when asked about tides." },
    ],
    invalid: [
      { title: "A trigger", description: "Prints tides. Use when asked.", fields, marks: "Use when asked." },
      {
        title: "when_to_use",
        description: "Prints tides.",
        fields: `${fields}\nwhen_to_use: At sea`,
        marks: "when_to_use: At sea",
      },
      { title: "A boundary", description: "Prints tides. Not for wind.", fields, marks: "Not for wind." },
    ],
  },
});
