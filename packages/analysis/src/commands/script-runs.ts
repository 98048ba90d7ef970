import type { Skill, SkillFile } from "@skillcheck/core";
import type { Command, Snippet, Word } from "./command.js";
import { interpretedBy } from "./interpreters.js";
import { isCommandFence } from "./markdown-snippets.js";
import { commandsOf, snippetsIn } from "./snippets.js";

/** A command that starts one of the skill's scripts. */
export interface ScriptRun {
  readonly command: Command;
  /** What the script is given, without the flags of its interpreter. */
  readonly args: readonly Word[];
}

/** A variable or a placeholder that stands for the script's folder. */
const SOME_FOLDER = /^[$<{][^/]*\/[^/]*$/;

/** A step of a CI job or a Dockerfile: what follows the list's dash, the key or the instruction. */
const STEP = /^[ \t]{0,80}(?:- )?(?:[\w-]+: |RUN )?(?<command>(?:.*\\\n){0,40}.+)/m;

/** The lines of code blocks in other languages, such as YAML. They are no commands unless they start a script. */
function stepsIn(skill: Skill, file: SkillFile, script: SkillFile): Snippet[] {
  return (file.isMarkdown ? skill.markdownOf(file).codeBlocks : [])
    .filter(({ language, content }) => !isCommandFence(language) && content.text.includes(script.name))
    .flatMap(({ content }) => content.findAll(STEP))
    .map((step) => step.slice(step.text.length - (step.groups["command"]?.length ?? 0)))
    .map((passage) => ({ language: "shell", passage, origin: "fence", mode: "shown" }));
}

/** A path may start above the skill's folder, or inside it. */
function leadsTo({ written }: Word, { path, name }: SkillFile): boolean {
  const text = written.text.replace(/["']/g, "").replaceAll("\\", "/").replace(/^\.\//, "");
  if (!`/${text}`.endsWith(`/${name}`)) return false;
  return text.endsWith(path) || path.endsWith(text) || SOME_FOLDER.test(text);
}

/** The commands in `file` that start `script`, directly or through an interpreter. */
export function runsOf(skill: Skill, script: SkillFile, file: SkillFile = skill.main): ScriptRun[] {
  if (!file.text.includes(script.name)) return [];
  return [...snippetsIn(skill, file), ...stepsIn(skill, file, script)]
    .filter(({ passage }) => passage.text.includes(script.name))
    .flatMap(commandsOf)
    .flatMap((command) => {
      const started = interpretedBy(command);
      return started?.from === "file" && leadsTo(started.file, script) ? [{ command, args: started.args }] : [];
    });
}
