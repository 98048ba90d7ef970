import { Passage, type CodeBlock, type Markdown, type Skill } from "@skillcheck/core";
import { hookHandlersOf, loadCommandsOf } from "../claude-code/index.js";
import {
  languageOfFence,
  scanScript,
  scriptLanguageOf,
  type ScriptLanguage,
  type ScriptScan,
} from "../scripts/index.js";
import type { FileText } from "./capability.js";
import { WELL_KNOWN_PROGRAMS } from "./programs.js";

/** A piece of code that a skill runs, or tells the agent to run. */
export interface Snippet {
  readonly language: ScriptLanguage;
  readonly scan: ScriptScan;
  /** Whether it is shown in Markdown, where code is mixed with placeholders and output. */
  readonly isShown: boolean;
}

const PROMPT_LINE = /(?<=^[ \t]{0,20}\$ )(?:.*\\\n){0,40}.+/m;
const LINE = /^(?:.*\\\n){0,40}.+/m;
const INSTALL_SCRIPT = /(?<="(?:(?:pre|post)?install|prepare)" ?: ?")(?:[^"\\\n]|\\.){1,2000}/;
const FIRST_WORD = /^\s{0,20}(?:[A-Z_]{1,40}=\S{0,80} )?([a-z][\w-]{0,40}) +[^\s=:(|→]/;
const RUN = /\b(?:run|running|execute):? `$/i;
const PLAIN_FENCE = /^(?:|text|txt|plaintext)$/;

function snippet(passage: Passage, language: ScriptLanguage, isShown: boolean): Snippet {
  return { language, scan: scanScript(passage, language), isShown };
}

/** What a host runs by itself: hooks and load-time commands. */
export function automaticSnippets(skill: Skill): Snippet[] {
  const hooks = hookHandlersOf(skill).flatMap(({ command }) => command ?? []);
  return [...hooks, ...loadCommandsOf(skill).map(({ command }) => command)].map((code) =>
    snippet(code, "shell", false),
  );
}

export function snippetsIn(skill: Skill, { file, passage }: FileText): Snippet[] {
  if (file.name === "package.json") return passage.findAll(INSTALL_SCRIPT).map((code) => snippet(code, "shell", false));
  // Of a long file that was read in part, the start may not parse as the whole does, and the whole is over the limit.
  if (file.isMarkdown) return file === skill.main || file.text === passage.text ? shownIn(skill.markdownOf(file)) : [];
  const language = scriptLanguageOf(file);
  return language ? [snippet(passage, language, false)] : [];
}

function shownIn({ codeBlocks, inlineCode, passage }: Markdown): Snippet[] {
  const isToBeRun = ({ at, text }: Passage): boolean =>
    RUN.test(passage.within({ ...at, start: at.start - 20, end: at.start }).text) &&
    (/[ /]/.test(text) || WELL_KNOWN_PROGRAMS.has(text));
  const spans = inlineCode
    .filter((span) => startsAsCommand(span) || isToBeRun(span))
    .map(({ text, at }) => snippet(new Passage(text.replaceAll("\n", " "), at), "shell", true));
  return [...codeBlocks.flatMap(fenced), ...spans];
}

function fenced({ language: tag, content }: CodeBlock): Snippet[] {
  const language = languageOfFence(tag);
  if (language ? language !== "shell" : !PLAIN_FENCE.test(tag))
    return language ? [snippet(content, language, true)] : [];
  // Where some lines have a prompt, the others are output.
  const prompted = content.findAll(PROMPT_LINE);
  const parts = prompted.length > 0 ? prompted : language ? [content] : content.findAll(LINE).filter(startsAsCommand);
  return parts.map((part) => snippet(part, "shell", true));
}

/** A name alone, such as `docker`, is a mention. */
function startsAsCommand({ text }: Passage): boolean {
  return WELL_KNOWN_PROGRAMS.has(FIRST_WORD.exec(text)?.[1] ?? "");
}
