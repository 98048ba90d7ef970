import { defineRule, edit } from "skillcheck";

const RETIRED = "wiki.acme.example";
const CURRENT = "docs.acme.example";

export const retiredHost = defineRule({
  name: "retired-host",
  severity: "warning",
  summary: "No skill links to the retired wiki.",
  help: `Its pages are at the same paths on ${CURRENT}.`,
  needs: "text",
  fixes: ["safe"],
  messages: { retired: () => `${RETIRED} is retired.` },
  check({ skill, report }) {
    for (const file of skill.files.filter(({ isMarkdown }) => isMarkdown)) {
      for (const host of file.passage.findAll(RETIRED)) {
        const edits = [edit.replace(host, CURRENT)];
        report("retired", host, {}, { fix: { safety: "safe", title: `Link to ${CURRENT}`, edits } });
      }
    }
  },
  examples: {
    valid: [{ title: "The current host", more: `See https://${CURRENT}/tides.` }],
    invalid: [
      {
        title: "The retired host",
        more: `See https://${RETIRED}/tides.`,
        marks: RETIRED,
        fixed: { more: `See https://${CURRENT}/tides.` },
      },
    ],
  },
});
