import { defineRule, quote } from "@skillcheck/core";
import { UPLOAD_RULES } from "../sources.js";

const TAG = /<\/?[A-Za-z][\w:.-]{0,60}(?:\s[^<>]{0,200})?\/?>/;

export const descriptionXmlTag = defineRule({
  name: "description-xml-tag",
  severity: "error",
  summary: "The description holds no XML tag.",
  why: "Descriptions are put into the system prompt between tags, so claude.ai and the Skills API refuse one that holds a tag.",
  help: "Say it without angle brackets, or switch this rule off if the skill is never uploaded.",
  source: UPLOAD_RULES,
  covers: ["R2.3"],
  explains: ["description-angle-bracket"],
  messages: {
    tag: ({ tag }: { tag: string }) =>
      `The description holds the tag ${quote(tag)}, which Anthropic's upload rules forbid.`,
  },
  check({ skill, report }) {
    const tag = skill.description?.find(TAG);
    if (tag) report("tag", tag, { tag: tag.text });
  },
  examples: {
    valid: [{ title: "Comparisons and arrows", description: "Prints tides > 2 m or < 1 m, ebb -> flood." }],
    invalid: [
      {
        title: "A placeholder",
        description: "Prints tides for <harbour> on <day>.",
        marks: "<harbour>",
        says: "upload",
      },
      {
        title: "A tag in a folded value",
        description: ">-\n  Prints tides.\n  <example id=1>High water</example>",
        marks: "<example id=1>",
      },
    ],
  },
});
