import { cachedView, contains, type Passage, type Skill, type SkillFile } from "@skillcheck/core";
import { hookHandlersOf, loadCommandsOf } from "../claude-code/index.js";
import { scriptLanguageOf } from "../scripts/language.js";
import { commandLinesIn } from "./code-snippets.js";
import type { Command, Snippet } from "./command.js";
import {
  connectionsInJson,
  hookCommandsIn,
  packageScriptsIn,
  withArguments,
  type Connection,
} from "./json-snippets.js";
import { snippetsInMarkdown } from "./markdown-snippets.js";
import { shellOf } from "./shell.js";

const HOOK_FILE =
  /(?:^|\/)(?:hooks|settings(?:\.local)?|\.?mcp(?:[_-]config)?|\.lsp|tasks|plugin|\.?devcontainer|gemini-extension|opencode)\.jsonc?$|(?:^|\/)hooks\/[^/]+\.json$/;

/** What a host runs by itself: the hooks in the frontmatter, and the `!` commands. */
export const automaticSnippetsOf: (skill: Skill) => readonly Snippet[] = cachedView((skill: Skill) => {
  const hooks = hookHandlersOf(skill).flatMap(({ command, args }): Snippet[] =>
    command ? [{ language: "shell", passage: withArguments(command, args), origin: "hook", mode: "runs" }] : [],
  );
  const loads = loadCommandsOf(skill).map(({ command }): Snippet => ({
    language: "shell",
    passage: command,
    origin: "load",
    mode: "runs",
  }));
  return [...hooks, ...loads];
});

const snippetsByText = cachedView((passage: Passage, skill: Skill, file: SkillFile): readonly Snippet[] => {
  if (file === skill.main) {
    const automatic = automaticSnippetsOf(skill);
    // A file over the size limit is an error already, and parsing megabytes of it would stall the slower parser.
    if (file.content.isTruncated) return automatic;
    const isAutomatic = (snippet: Snippet): boolean =>
      automatic.some((other) => contains(other.passage, snippet.passage));
    return [...automatic, ...snippetsInMarkdown(skill.body, "ordered").filter((snippet) => !isAutomatic(snippet))];
  }
  // The start of a long document may not parse as the whole does, and the whole is more than the caller may read.
  if (file.isMarkdown) return passage.text === file.text ? snippetsInMarkdown(file.markdown, "ordered") : [];
  if (file.name === "package.json") return packageScriptsIn(passage);
  if (HOOK_FILE.test(file.path)) return hookCommandsIn(passage);
  const language = scriptLanguageOf(file);
  return language ? [{ language, passage, origin: "script", mode: "runs" }] : [];
});

/** The code in one file. `passage` is as much of the file as the caller may read. Nothing is parsed but Markdown and JSON. */
export function snippetsIn(skill: Skill, file: SkillFile, passage: Passage = file.passage): readonly Snippet[] {
  return snippetsByText(passage, skill, file);
}

/** The commands of shell code, or those that Python or JavaScript spells out and starts. */
export function commandsOf(snippet: Snippet): readonly Command[] {
  const isCode = snippet.language === "python" || snippet.language === "javascript";
  return isCode ? commandLinesIn(snippet).flatMap(commandsOf) : shellOf(snippet).commands;
}

/** Every command in one file, wherever it stands. */
export function commandsIn(skill: Skill, file: SkillFile, passage?: Passage): Command[] {
  return snippetsIn(skill, file, passage).flatMap(commandsOf);
}

/** The addresses in a hooks file or an MCP config. Any other file has none. */
export function connectionsIn(file: SkillFile, passage: Passage = file.passage): Connection[] {
  return HOOK_FILE.test(file.path) ? connectionsInJson(passage) : [];
}
