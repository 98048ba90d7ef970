import { defineRule, quote } from "@skillcheck/core";
import { RESERVED_WORD } from "../names.js";
import { UPLOAD_RULES } from "../sources.js";

export const nameReservedWord = defineRule({
  name: "name-reserved-word",
  severity: "error",
  summary: 'The name holds neither "anthropic" nor "claude".',
  why: "claude.ai and the Skills API refuse such a name. Local hosts load it, so switch this off for skills that are never uploaded.",
  help: "Name the skill for what it does, or switch this rule off if it is never uploaded.",
  source: UPLOAD_RULES,
  covers: ["R1.7"],
  explains: ["name-reserved"],
  messages: {
    reserved: ({ word }: { word: string }) => `The name holds ${quote(word)}, which Anthropic's upload rules reserve.`,
  },
  check({ skill, report }) {
    const word = skill.field("name")?.passage?.find(RESERVED_WORD);
    if (word) report("reserved", word, { word: word.text });
  },
  examples: {
    valid: [{ title: "The word in the description", description: "Has Claude print the tides." }],
    invalid: [{ title: "The word in the name", name: "claude-tides", marks: "claude", says: "upload" }],
  },
});
