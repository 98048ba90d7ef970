import { defineRule, edit, option, type Fix, type Skill } from "@skillcheck/core";
import { effortOf } from "../effort/effort.js";
import { SCORE_CRITERIA } from "../sources.js";

export const effortMissing = defineRule({
  name: "effort-missing",
  severity: "suggestion",
  summary: "The skill declares its effort, where the require option asks for that.",
  why: "Without the field a skill runs at the session's effort, which is often right. Claude.ai refuses uploads that have it, so this rule is silent by default.",
  source: SCORE_CRITERIA,
  appliesTo: ["skill", "command"],
  fixes: ["unsafe"],
  options: { require: option.boolean(false, "Report each skill that has no effort, so that --fix-unsafe adds one.") },
  messages: {
    missing: ({ inferred, reason }: { inferred: string; reason: string }) => ({
      message: `No effort is declared, and the skill reads as ${reason}.`,
      help: `Add effort: ${inferred}, unless the skill is uploaded to claude.ai or the Skills API, which refuse the field.`,
    }),
  },
  check({ skill, options, report }) {
    if (!options.require || skill.field("effort")) return;
    const { inferred, reason } = effortOf(skill);
    report("missing", skill.at, { inferred, reason }, { fix: addField(skill, `effort: ${inferred}`) });
  },
  examples: {
    valid: [{ title: "By default" }, { title: "An effort", fields: "effort: low", options: { require: true } }],
    invalid: [
      { title: "No effort", options: { require: true }, marks: "", fixed: { fields: "effort: low" } },
      {
        title: "A command with no frontmatter",
        path: ".claude/commands/review.md",
        content: "Review the staged changes.\n",
        options: { require: true },
        marks: "",
        fixed: { content: "---\neffort: medium\n---\nReview the staged changes.\n" },
      },
    ],
  },
});

function addField(skill: Skill, line: string): Fix | undefined {
  const { status, yaml, fields } = skill.frontmatter;
  const common = { safety: "unsafe", title: `Add ${line}` } as const;
  if (status === "missing") return { ...common, edits: [edit.insertBefore(skill.at, `---\n${line}\n---\n`)] };
  // A new line would break a mapping that is indented or in braces.
  const isPlainBlock = fields.every((field) => skill.main.linesAround(field.keyAt).at.start === field.keyAt.start);
  return isPlainBlock ? { ...common, edits: [edit.insertAfter(yaml, `${line}\n`)] } : undefined;
}
