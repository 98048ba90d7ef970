import { defineRule, plural } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { isParsedAsMeant } from "../fences.js";
import { guidanceOf } from "../guidance.js";

export const headingLevels = defineRule({
  name: "heading-levels",
  severity: "error",
  summary: "Headings go down one level at a time.",
  why: "The levels are the outline. Where one is skipped, a section has no parent, and a reader cannot tell what it belongs to.",
  help: "Make each heading one level deeper than the heading that it belongs under.",
  ...houseStyle("formatting"),
  needs: "text",
  messages: {
    skipped: ({ from, to, more }: { from: number; to: number; more: number }) =>
      `A heading of level ${to} follows one of level ${from}${more > 0 ? `, with ${plural(more, "more skip")} below` : ""}.`,
  },
  check({ skill, report }) {
    for (const markdown of guidanceOf(skill)) {
      const [first, ...others] = markdown.sections.flatMap((section, index, all) => {
        const from = all[index - 1]?.depth ?? section.depth;
        return section.depth > from + 1 && isParsedAsMeant(markdown, section) ? { section, from } : [];
      });
      if (first) report("skipped", first.section, { from: first.from, to: first.section.depth, more: others.length });
    }
  },
  examples: {
    valid: [
      { title: "Down by one, up by two", more: "## Ports\n\n### Wales\n\n#### Tenby\n\n## Units" },
      { title: "No title", body: "## Steps\n\nLook up the day." },
      { title: "A comment in code", more: "```sh\n### tides\n```" },
    ],
    invalid: [
      {
        title: "A skipped level",
        more: "#### Ports\n\n## Units\n\n#### Feet",
        marks: "#### Ports",
        says: "1 more skip",
      },
    ],
  },
});
