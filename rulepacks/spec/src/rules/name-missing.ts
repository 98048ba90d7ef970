import { defineRule, edit, type Fix, type Skill } from "@skillcheck/core";
import { misspeltKey, misspeltKeyWording } from "../misspelt-key.js";
import { isUsableName } from "../names.js";
import { SPECIFICATION } from "../sources.js";

export const nameMissing = defineRule({
  name: "name-missing",
  severity: "error",
  summary: "The frontmatter gives a name.",
  why: "The specification requires one, and several hosts drop a skill without it.",
  help: "Add name, with the folder's name as its value.",
  source: SPECIFICATION,
  covers: ["R1.1"],
  explains: ["name-missing"],
  supersedes: ["spec/unknown-field"],
  fixes: ["safe", "unsafe"],
  messages: { absent: () => "There is no name.", misspelt: misspeltKeyWording, blank: () => "The name is blank." },
  check({ skill, report }) {
    const field = skill.field("name");
    const slip = misspeltKey(skill, "name");
    if (slip) report("misspelt", slip.at, slip, { fix: slip.fix });
    else if (!field) report("absent", skill.frontmatter.at, {}, { fix: fixFor(skill) });
    else if (field.passage?.text === "") report("blank", field, {}, { fix: fixFor(skill) });
  },
  examples: {
    valid: [{ title: "A name", name: "tide-table" }],
    invalid: [
      {
        title: "No name",
        content: "---\ndescription: Prints tides.\n---\nTides",
        marks: "---",
        fixed: { content: "---\nname: tide-table\ndescription: Prints tides.\n---\nTides" },
      },
      {
        title: "A misspelt key",
        content: "---\nName: tide-table\n---\nTides",
        marks: "Name",
        fixed: { content: "---\nname: tide-table\n---\nTides" },
      },
      { title: "A blank name", name: '""', marks: 'name: ""', fixed: { name: "tide-table" } },
      {
        title: "No name, in a folder that would not do for one",
        path: "skills/My Tides/SKILL.md",
        content: "---\n---\nTides",
        marks: "---",
      },
    ],
  },
});

function fixFor(skill: Skill): Fix | undefined {
  const { folderName, frontmatter } = skill;
  // Adding a line would break frontmatter that is indented or written in braces.
  const isPlain = /^(?:[\w#\n]|$)/.test(frontmatter.yaml.text);
  if (folderName === undefined || !isUsableName(folderName) || !isPlain) return undefined;
  const field = skill.field("name");
  const change = field
    ? edit.replace(field, `name: ${folderName}`)
    : edit.insertBefore(frontmatter.yaml, `name: ${folderName}\n`);
  return { safety: "safe", title: `Name the skill ${folderName}`, edits: [change] };
}
