import type { Skill, SkillFile } from "@skillcheck/core";
import type { Command, Word } from "./command.js";
import { interpretedBy } from "./interpreters.js";
import { commandsOf, snippetsIn } from "./snippets.js";

/** A command that starts one of the skill's scripts. */
export interface ScriptRun {
  readonly command: Command;
  /** What the script is given, without the flags of its interpreter. */
  readonly args: readonly Word[];
}

/** A variable or a placeholder that stands for the script's folder. */
const SOME_FOLDER = /^[$<{][^/]*\/[^/]*$/;

/** A path may start above the skill's folder, or inside it. */
function leadsTo({ written }: Word, { path, name }: SkillFile): boolean {
  const text = written.text.replace(/["']/g, "").replaceAll("\\", "/").replace(/^\.\//, "");
  if (!`/${text}`.endsWith(`/${name}`)) return false;
  return text.endsWith(path) || path.endsWith(text) || SOME_FOLDER.test(text);
}

/** The commands in `file` that start `script`, directly or through an interpreter. */
export function runsOf(skill: Skill, script: SkillFile, file: SkillFile = skill.main): ScriptRun[] {
  if (!file.text.includes(script.name)) return [];
  return snippetsIn(skill, file)
    .filter(({ passage }) => passage.text.includes(script.name))
    .flatMap(commandsOf)
    .flatMap((command) => {
      const started = interpretedBy(command);
      return started?.from === "file" && leadsTo(started.file, script) ? [{ command, args: started.args }] : [];
    });
}
