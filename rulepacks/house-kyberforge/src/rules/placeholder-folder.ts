import { countsOf, defineRule, option, type SkillFile } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { PERMITTED_FOLDERS } from "../top-level.js";

const README = /^readme(?:\.\w+)?$/i;
const KEEPER = /^\.(?:git)?keep$/;
const SAYS_PLACEHOLDER =
  /\bplaceholder\b|\b(?:goes?|belongs?) here\b|\bdelete this\b|\bintentionally (?:left )?empty\b/i;

export const placeholderFolder = defineRule({
  name: "placeholder-folder",
  severity: "suggestion",
  summary: "No folder is there only to hold a placeholder.",
  why: "The folders are optional. One that is left over from a template invites the agent to look into it for nothing.",
  help: "Delete the folder until there is something to put in it.",
  ...houseStyle("file-structure"),
  needs: "folder",
  supersedes: ["best-practices/unused-file", "house/tests-readme-missing"],
  options: { maxWords: option.count(60, "A lone README of up to this many words counts as a placeholder.") },
  messages: { placeholder: ({ folder }: { folder: string }) => `${folder}/ holds only a placeholder.` },
  check({ skill, options: { maxWords }, report }) {
    const isPlaceholder = (file: SkillFile): boolean =>
      KEEPER.test(file.name) ||
      (README.test(file.name) &&
        (countsOf(file.text).words <= maxWords || SAYS_PLACEHOLDER.test(file.text.slice(0, 400))));
    for (const folder of PERMITTED_FOLDERS) {
      const isInside = ({ path }: { path: string }): boolean => path.startsWith(`${folder}/`);
      const files = skill.supportingFiles.filter(isInside);
      const last = files.at(-1);
      if (last && files.every(isPlaceholder) && !skill.skipped.some(isInside)) report("placeholder", last, { folder });
    }
  },
  examples: {
    valid: [
      { title: "A README beside content", files: { "assets/README.md": "Charts.", "assets/dover.svg": "<svg/>" } },
      {
        title: "A README that is the content",
        files: { "references/README.md": "Dover has two tides a day. ".repeat(20) },
      },
    ],
    invalid: [
      { title: "A template's README", files: { "assets/README.md": "Templates go here." }, marks: "", says: "assets/" },
      { title: "A keeper file", files: { "scripts/.gitkeep": "" }, marks: "" },
    ],
  },
});
