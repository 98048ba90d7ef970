import { defineRule, plainTextOf, type MarkdownNode } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { isParsedAsMeant } from "../fences.js";

const isTask = (node: MarkdownNode): boolean => node.type === "listItem" && typeof node.checked === "boolean";

export const singleStepChecklist = defineRule({
  name: "single-step-checklist",
  severity: "error",
  summary: "A checklist has more than one step.",
  why: "A checklist keeps an agent's place among several steps. With one step there is no place to keep.",
  help: "Write the step as a sentence.",
  ...houseStyle("patterns"),
  needs: "text",
  messages: { single: () => "This checklist has a single step." },
  check({ skill: { body }, report }) {
    if (!/\[[ x]\]|checklist/i.test(body.text)) return;
    // A checklist may be split by labels and subheadings, so its steps are counted by main section.
    const sections: MarkdownNode[][] = [[]];
    let isHeadedChecklist = false;
    for (const node of body.nodes("heading", "listItem")) {
      if (node.type === "heading") {
        if (node.depth > 2) continue;
        sections.push([]);
        isHeadedChecklist = /checklist$/i.test(plainTextOf(node));
      } else if (isTask(node) || isHeadedChecklist) sections.at(-1)?.push(node);
    }
    for (const [step, ...others] of sections) {
      if (step?.type !== "listItem" || others.length > 0 || step.children.some(({ type }) => type === "list")) continue;
      const passage = body.passageOf(step).trim();
      if (isParsedAsMeant(body, passage)) report("single", passage);
    }
  },
  examples: {
    valid: [
      { title: "Two steps", more: "- [ ] Check the zone\n- [ ] Check the datum" },
      {
        title: "One checklist in groups",
        more: "### Time\n\n- [ ] Check the zone\n\n### Height\n\n- [ ] Check the datum",
      },
      { title: "A plain list of one", more: "## Ports\n\n- Dover" },
    ],
    invalid: [
      { title: "One box", more: "- [ ] Check the zone", marks: "- [ ] Check the zone" },
      {
        title: "One item under the heading",
        more: "## Final checklist\n\n1. Check the zone",
        marks: "1. Check the zone",
      },
    ],
  },
});
