import { defineRule, option, quote } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

const VAGUE_WORDS =
  `helper util utility utilities tool toolkit toolbox misc miscellaneous document data file stuff thing
  common general generic my new skill untitled temp tmp assistant various useful other`.split(/\s+/);

/** These may name the task or its subject: to document code, to make a new skill, or to manage files. */
const MAY_BE_THE_TASK = /^(?:(?:new|temp)-)?(?:document|skills?|files?|data)$/i;

export const nameVague = defineRule({
  name: "name-vague",
  severity: "warning",
  summary: "The name says something of what the skill is for.",
  why: "Users call a skill by its name, and a host that is short of room shows the agent nothing else. For document, skill, file and data, which may be the task or its subject, this is only a suggestion.",
  help: "Name the task or its subject, such as pdf-forms or reviewing-migrations.",
  source: AUTHORING_GUIDE,
  covers: ["R8.2"],
  options: { words: option.strings(VAGUE_WORDS, "The words that say nothing. A name made only of these is vague.") },
  messages: {
    vague: ({ name }: { name: string }) => ({
      message: `The name ${quote(name)} could be any skill's.`,
      severity: MAY_BE_THE_TASK.test(name) ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, options, report }) {
    const field = skill.field("name");
    if (!field?.passage || field.isBroken) return;
    const name = field.passage.text;
    const words = name
      .toLowerCase()
      .split(/[-_\s\d]+/)
      .filter(Boolean);
    const isVague = (word: string): boolean =>
      options.words.includes(word) || (word !== "news" && options.words.includes(word.replace(/s$/, "")));
    if (words.length > 0 && words.every(isVague)) report("vague", field.passage, { name });
  },
  examples: {
    valid: [
      { title: "A vague word beside a clear one", name: "tide-tools" },
      { title: "No plural", name: "news" },
    ],
    invalid: [
      { title: "One word", name: "helpers", marks: "helpers" },
      { title: "A word that may be the task", name: "document", marks: "document", severity: "suggestion" },
      { title: "A word that may be the subject", name: "files", marks: "files", severity: "suggestion" },
      { title: "Several", name: "my-data-utils-2", marks: "my-data-utils-2" },
    ],
  },
});
