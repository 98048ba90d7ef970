import { definePatterns, isEnglish, pattern, snippetsIn, type Snippet } from "@skillcheck/analysis";
import { cachedView, type Skill, type ToolEntry } from "@skillcheck/core";
import { bundlesScripts } from "./own-files.js";
import { askedCommandsOf, onlyReads } from "./permissions.js";
import { allowedToolsOf, isUnscoped } from "./tools.js";

const WRITING_TOOLS = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit"]);
const READING_WORK =
  /\b(?:read|review|search|look|inspect|analy[sz]|summari[sz]|explain|list|find|check|audit|report|show|print)/i;
const AS_A_VERB = /(?:^|[.,:;] |\b(?:and|then|to|by|must|should|always|first) )[*_]{0,2}/;
const BUILDS = /install|build|compile|deploy|commit|push|publish|restart|launch/;
const CHANGES = /delete|remove|rename|move|update|apply|save|edit|modify|convert|download|upload/;
const ARTEFACT = /`|(?:file|folder|directory|branch|issue|pull request|PR)s?\b/;
const ACTING_WORK = definePatterns({
  // "Run" before a code span is judged by that span.
  running: {
    pattern: pattern`${AS_A_VERB}(?:run|execute|invoke)(?:s|ning)?\b(?!:?\s+\x60|:)`,
    example: "Run the tests.",
  },
  changing: {
    pattern: pattern`${AS_A_VERB}(?:${BUILDS}|${CHANGES})(?:e?s)?\b`,
    example: ["Then deploy it.", "Delete old charts."],
  },
  "using a program": {
    pattern: /\b(?:via|with|using|through|use|call)(?: \S{1,40}){0,3} (?:script|CLI)s?\b/i,
    example: "Search with the harbour script.",
  },
  // Writing a summary takes no file.
  making: {
    pattern: pattern`${AS_A_VERB}(?:create|generate|write|open)s?(?: \S{1,40}){0,5} ${ARTEFACT}`,
    example: "Write the table to a file.",
  },
});
const SPAN_TO_RUN = /\b(?:run|execute|invoke)\w*:? `(?<command>[^`\n]+)`/i;
/** Claude Code attaches the file, and the skill's real steps may be in it. */
const ATTACHES_MARKDOWN = /^@\S{1,300}\.md$/m;
const LOOKS_LIKE_A_COMMAND = /^[a-z.][\w./-]* +[\w"'$<./-]/;

/** A `Bash` of `allowed-tools` with no scope, in a skill that shows no sign of doing more than reading. */
export const findNeedlessBash = cachedView((skill: Skill): ToolEntry | undefined => {
  const tools = allowedToolsOf(skill);
  const bash = tools.find((entry) => entry.tool === "Bash" && isUnscoped(entry));
  if (!bash || tools.some(({ tool }) => WRITING_TOOLS.has(tool)) || bundlesScripts(skill)) return undefined;
  if (ATTACHES_MARKDOWN.test(skill.body.text) || !isEnglish(skill.body.text)) return undefined;
  const texts = [skill.description?.text ?? "", ...skill.body.prose.map(({ passage }) => passage.text)];
  const saysItReads = texts.some((text) => READING_WORK.test(text)) && !texts.some((text) => ACTING_WORK.test(text));
  return saysItReads && possibleCommandsOf(skill).flatMap(askedCommandsOf).every(onlyReads) ? bash : undefined;
});

/** Includes code that only looks like a command. If it might be one, the skill may need Bash. */
function possibleCommandsOf(skill: Skill): Snippet[] {
  const { codeBlocks, inlineCode, passage } = skill.body;
  const untagged = codeBlocks.filter(({ language }) => language === "").map(({ content }) => content);
  const doubtful = [
    ...[...untagged, ...inlineCode].filter(({ text }) => LOOKS_LIKE_A_COMMAND.test(text)),
    ...passage.findAll(SPAN_TO_RUN).flatMap((match) => match.group("command") ?? []),
  ];
  return [
    ...snippetsIn(skill, skill.main).filter(({ origin }) => origin !== "hook"),
    ...doubtful.map((code): Snippet => ({ language: "shell", passage: code, origin: "inline", mode: "shown" })),
  ];
}
