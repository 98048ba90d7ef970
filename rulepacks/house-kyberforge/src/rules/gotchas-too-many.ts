import { defineRule, option } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { gotchasOf } from "../gotchas.js";

const six = (entry: string): string => entry.repeat(6);

export const gotchasTooMany = defineRule({
  name: "gotchas-too-many",
  severity: "suggestion",
  summary: "A Gotchas section has at most five entries.",
  why: "A few warnings are remembered. In a long list, the one that matters is lost among the rest.",
  help: "Keep the entries that would surprise most. Put each of the others in the step that it concerns.",
  ...houseStyle("body-discipline"),
  needs: "text",
  options: { max: option.count(5, "The most entries that the section may have.") },
  messages: {
    many: ({ count, max }: { count: number; max: number }) =>
      `The Gotchas section has ${count} entries; the house limit is ${max}.`,
  },
  check({ skill, options: { max }, report }) {
    for (const { section, entries } of gotchasOf(skill.body)) {
      if (entries.length > max) report("many", section, { count: entries.length, max }, { figure: entries.length });
    }
  },
  examples: {
    valid: [
      {
        title: "Five entries with details",
        more: `## Gotchas\n\n${"- Times are UTC.\n  - Even in June.\n".repeat(5)}`,
      },
      {
        title: "A list in the next section",
        more: `## Gotchas\n\n- Times are UTC.\n\n## Ports\n\n${six("- Dover\n")}`,
      },
    ],
    invalid: [
      {
        title: "List items",
        more: `## Gotchas\n\n${six("- Times are UTC.\n")}`,
        marks: "## Gotchas",
        says: "6 entries",
      },
      {
        title: "Subsections",
        more: `## Known gotchas\n\n${six("### Zones\n\nTimes are UTC.\n\n")}`,
        marks: "## Known gotchas",
      },
      { title: "Table rows", more: `## Gotchas\n\n| Trap |\n|---|\n${six("| UTC |\n")}`, marks: "## Gotchas" },
    ],
  },
});
