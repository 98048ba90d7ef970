import { defineRule, isScalar } from "@skillcheck/core";
import { misspeltKey, misspeltKeyWording } from "../misspelt-key.js";
import { SPECIFICATION } from "../sources.js";

export const descriptionMissing = defineRule({
  name: "description-missing",
  severity: "error",
  summary: "The frontmatter gives a description.",
  why: "An agent chooses a skill by its description alone. Without one, hosts drop the skill or never pick it.",
  help: "Add a description that says what the skill does and when to use it.",
  source: SPECIFICATION,
  covers: ["R2.1"],
  explains: ["description-missing", "value-truncated"],
  supersedes: ["spec/unknown-field", "spec/value-truncated"],
  fixes: ["unsafe"],
  messages: {
    absent: () => "There is no description.",
    blank: () => "The description is blank.",
    misspelt: misspeltKeyWording,
    comment: () => ({
      message: "The description is blank, since YAML reads all after a # as a comment.",
      help: "Put the whole value in double quotes.",
    }),
  },
  check({ skill, report }) {
    const field = skill.field("description");
    const slip = misspeltKey(skill, "description");
    if (slip) return report("misspelt", slip.at, slip, { fix: slip.fix });
    if (!field) return report("absent", skill.frontmatter.at);
    if (!isScalar(field.value) || field.value.passage.text !== "") return;
    if (field.value.comment) report("comment", field.value.comment);
    else report("blank", field);
  },
  examples: {
    valid: [{ title: "A folded description", description: ">\n  Prints tides.\n  Use when asked." }],
    invalid: [
      { title: "No description", content: "---\nname: tide-table\n---\nTides", marks: "---" },
      {
        title: "A misspelt key",
        content: "---\ndescripton: Prints tides.\n---\nTides",
        marks: "descripton",
        fixed: { content: "---\ndescription: Prints tides.\n---\nTides" },
      },
      { title: "A # at the start", description: "#1 tide table", marks: "#1 tide table", says: "comment" },
      { title: "Only blanks", description: '"  "', marks: 'description: "  "' },
      { title: "A key without a value", description: "", marks: "description:" },
    ],
  },
});
