import { findPlaceholders } from "@skillcheck/analysis";
import { contains, defineRule, quote, type Passage, type Skill } from "@skillcheck/core";
import { repeats } from "../messages.js";
import { REAL_SKILLS } from "../sources.js";

/** A marker that labels written text: a heading over a list of plans, a term in a legend, or an open decision. */
function isLabel({ body, main }: Skill, marker: Passage): boolean {
  if (!/^(?:TODO|TBD)$/.test(marker.text)) return false;
  const { start, end } = marker.at;
  const line = main.text.slice(main.text.lastIndexOf("\n", start) + 1).split("\n", 1)[0] ?? "";
  if (line.startsWith("#")) {
    return body.sections.some(
      ({ node, content }) => contains(body.passageOf(node), marker) && content.text.trim() !== "",
    );
  }
  return main.text.startsWith("** — ", end) || (marker.text === "TBD" && line.split(" ").length > 5);
}

export const placeholderText = defineRule({
  name: "placeholder-text",
  severity: "warning",
  summary: "Nothing in SKILL.md is left to be written later.",
  why: "An agent takes a note to the author for an instruction, or fills the gap with a guess. A TODO or TBD that labels written text, such as a list of plans or an open decision, is only a suggestion.",
  help: "Write the missing part, or remove the note.",
  source: REAL_SKILLS,
  covers: ["R6.4"],
  needs: "text",
  appliesTo: ["skill", "command"],
  supersedes: [
    "best-practices/description-too-short",
    "best-practices/description-no-action",
    "best-practices/description-no-trigger",
    "best-practices/description-generic",
  ],
  messages: {
    left: ({ text, count, isMild }: { text: string; count: number; isMild: boolean }) => ({
      message: `A placeholder is left in: ${quote(text)}.${repeats(count)}`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    const found = findPlaceholders(skill);
    if (!found[0]) return;
    const isMild = found.every((marker) => isLabel(skill, marker));
    report("left", found[0], { text: found[0].text, count: found.length, isMild });
  },
  examples: {
    valid: [
      { title: "A comment that the agent is to write", more: 'End with "Ask the pilot. <!-- TODO: add her name -->".' },
      {
        title: "Talk about placeholders",
        more: 'Remove each TODO, and never write "lorem ipsum dolor". Mark unknown heights as TBD.',
      },
      { title: "Placeholders as the subject", more: "## Placeholder text\n\nLorem ipsum belongs in drafts only." },
      {
        title: "An abbreviation, and a title",
        more: "## Tide Board Display (TBD)\n\nShow it.\n\n## TODO Review\n\nRead it.",
      },
      { title: "Advice on placeholders", more: "- Replace with actual heights\n- **Lorem ipsum.** Never ship it." },
      {
        title: "A list of what to avoid",
        more: "Keep off the chart:\n\n- tiny labels\n- lorem ipsum\n- Placeholder text",
      },
      { title: "A roadmap", more: "## Coming soon\n\n- The almanac will add river ports." },
      { title: "A roadmap under a label", more: "**Coming soon:**\n\n- River ports" },
      { title: "In code", more: "Search for `TODO:`.\n\n```py\n# TODO: your own gauge\n```" },
      { title: "In a template for the output", more: "## Report template\n\nHeight: TBD" },
      { title: "A Spanish word", more: "TODO: el puerto y la marea se muestran en una tabla." },
      { title: "The wrapped end of a sentence", more: "Skip a log that holds only\nplaceholder text." },
    ],
    invalid: [
      {
        title: "A note",
        more: "TODO: explain neap tides\n\nFIXME: heights are in feet",
        marks: "TODO",
        says: "1 more",
      },
      { title: "In a comment", more: "<!-- TODO add the southern ports -->", marks: "TODO" },
      { title: "An empty section", more: "## Currents\n\nComing soon.", marks: "Coming soon" },
      { title: "A list of plans", more: "## TODO\n\n- Support river ports", marks: "TODO", severity: "suggestion" },
      {
        title: "An open decision",
        more: "Draw the curve in blue (TBD — ask the pilots) on a white ground.",
        marks: "TBD",
        severity: "suggestion",
      },
      { title: "Filler", more: "Lorem ipsum dolor sit amet.", marks: "Lorem ipsum dolor" },
      { title: "A template's own words", more: "[Add your instructions here]", marks: "Add your instructions here" },
      { title: "In the description", description: "TODO", marks: "TODO" },
    ],
  },
});
