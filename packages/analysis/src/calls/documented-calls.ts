import type { Skill, SkillFile } from "@skillcheck/core";
import { interpretedBy } from "../commands/interpreters.js";
import { runsOf, type ScriptRun } from "../commands/script-runs.js";
import { roleOf } from "../roles/role.js";

/** A call of one of the skill's scripts that a reader would copy. */
export interface DocumentedCall extends ScriptRun {
  /** It stands in a sentence, which may name only the part that matters, or in a config whose tool may add arguments. */
  readonly mayBePartial: boolean;
}

const HISTORY = /change-?log|history|release-?notes|migrat/i;
const SYNOPSIS = /^[[(]|^\|$|^\{[^{}"]*\|/;
const ELLIPSIS = /^["']?(?:\.\.\.|…)|(?:\.\.\.|…)$/;
/** A word that calls the example beside it wrong, as opposed to one that describes what the command finds. */
const CALLED_WRONG =
  /[❌✗✘🚫⛔]|^[\s#*>-]{0,12}(?:wrong|bad|incorrect|broken|invalid|old|before|deprecated|avoid|anti-?patterns?)\b[^\n]{0,30}$|\b(?:wrong|bad|incorrect)\W{0,3}[:(—-]|# ?(?:wrong|bad|incorrect|error|fails)\b|\b(?:do not|don't|never) (?:use|run|call|pass|do|write)\b|\b(?:will fail|does not work|doesn't work|no longer|not (?:yet )?(?:supported|implemented))\b/imu;
const LONGEST_LEAD = 600;

/** The calls in SKILL.md and then in the references, but for synopses, shortened calls and examples of what not to do. */
export function documentedCallsOf(skill: Skill, script: SkillFile): DocumentedCall[] {
  const references = skill.supportingFiles.filter(
    (file) =>
      file.isMarkdown &&
      file.text.includes(script.name) &&
      !HISTORY.test(file.name) &&
      roleOf(skill, file) === "reference",
  );
  return [skill.main, ...references].flatMap((file) =>
    runsOf(skill, script, file)
      .filter((run) => !isSketch(run) && meansOnly(run, script, skill) && !isShownAsWrong(run, file))
      .map((run) => ({
        ...run,
        mayBePartial: run.command.snippet.origin === "inline" || run.command.snippet.mode === "shown",
      })),
  );
}

function isSketch({ args }: ScriptRun): boolean {
  return args.some(({ written: { text } }) => SYNOPSIS.test(text) || ELLIPSIS.test(text));
}

/** Another skill, or another folder of this one, may have a script of the same name. */
function meansOnly({ command }: ScriptRun, script: SkillFile, skill: Skill): boolean {
  const started = interpretedBy(command);
  const path = started?.from === "file" ? started.file.text.replaceAll("\\", "/") : "";
  if (!path.endsWith(script.path))
    return !skill.supportingFiles.some((file) => file !== script && file.name === script.name);
  const folder = path.slice(0, -script.path.length).split("/").at(-2) ?? ".";
  return !/^\w[\w.-]*$/.test(folder) || folder === skill.folderName || /^[A-Z_]+$|skill/.test(folder);
}

/** Looks at the call's own lines, the comment above it, and the line that leads into its block. */
function isShownAsWrong({ command }: ScriptRun, file: SkillFile): boolean {
  const own = file.linesAround(command.at);
  if (CALLED_WRONG.test(own.text)) return true;
  if (command.snippet.origin === "inline")
    return /\b(?:not|instead of|rather than) `$/i.test(file.text.slice(own.at.start, command.at.start));
  const above = file.text
    .slice(Math.max(0, own.at.start - LONGEST_LEAD), own.at.start)
    .split("\n")
    .reverse();
  const fence = above.findIndex((line) => /^[\s>]*(?:```|~~~)/.test(line));
  const comment = (fence === -1 ? above : above.slice(0, fence)).find((line) => /^\s*#/.test(line));
  const lead = fence === -1 ? undefined : above.slice(fence + 1).find((line) => line.trim() !== "");
  return [comment, lead].some((line) => CALLED_WRONG.test(line ?? ""));
}
