import type { Skill, SkillFile } from "@skillcheck/core";
import { interpretedBy } from "../commands/interpreters.js";
import { runsOf, type ScriptRun } from "../commands/script-runs.js";
import { isRecord } from "../roles/records.js";
import { roleOf } from "../roles/role.js";

/** A call of one of the skill's scripts that a reader would copy. */
export interface DocumentedCall extends ScriptRun {
  /** It stands in a sentence, which may name only the part that matters, or in a config whose tool may add arguments. */
  readonly mayBePartial: boolean;
  readonly document: SkillFile;
}

const MIGRATION = /migrat/i;
const REPORT = /(?:^|[-_. ])report\.md$/i;
const DATED = /(?<!\d)20\d\d-?[01]\d-?[0-3]\d(?!\d)/;
/** A title, a banner or a status at the top of a document. */
const SAYS_ARCHIVED = /^[#>*_[( ]*(?:status\b.{0,80})?\b(?:archived|superseded|obsolete)\b/im;
const TOP = 300;
const SYNOPSIS = /^[[(]|^\|$|^\{[^{}"]*\|/;
const ELLIPSIS = /^["']?(?:\.\.\.|…)|(?:\.\.\.|…)$/;
/** A word that calls the example beside it wrong, as opposed to one that describes what the command finds. */
const CALLED_WRONG =
  /[❌✗✘🚫⛔]|^[\s#*>-]{0,12}(?:wrong|bad|incorrect|broken|invalid|old|before|deprecated|avoid|anti-?patterns?)\b[^\n]{0,30}$|\b(?:wrong|bad|incorrect)\W{0,3}[:(—-]|# ?(?:wrong|bad|incorrect|error|fails)\b|\b(?:do not|don't|never) (?:use|run|call|pass|do|write)\b|\b(?:will fail|does not work|doesn't work|no longer|not (?:yet )?(?:supported|implemented))\b/imu;
/** A piece of `{path to file}` or `${{ inputs.file }}`, which the shell cuts at the blanks. */
const BROKEN_UP = /^[^"']*\{[^{}"']*$/;
/** Words about the command on its line, after a dash, an arrow or a gap. */
const REMARK = / (?:[—–→←]|-(?= [a-z]+ [a-z]))|[^\s\\] {2,}[a-z]+ [a-z]|\S# [a-z]/i;
/** A second command beside the first, in a list of two columns. */
const SECOND_COLUMN = /\S {2,}(?:(?:python3?|node|bash|sh) \S|(?:\.\/)?scripts\/\S+ \S)/;
/** A heading or a label over what is not built yet. */
const STILL_TO_COME = /^[#*_ ]{2,8}(?:future|planned|roadmap)\b/i;
/** A script's bare name as the subject of a sentence, as in a diagram. */
const SENTENCE = /^[\w.-]+\.\w+ [a-z]+s(?: [a-z']+){2}/;
/** A line in a list of files: the name, and then a gap or a capital letter that starts the words about it. */
const LISTED = /^[\w./-]+\.\w+(?: {2,}[^\s\\<"'$-]| [A-Z][a-z]+ [a-z])/;
/** Two scripts' bare names, and perhaps more files: what a folder holds. */
const FILE_NAMES = /^[\w-]+\.\w+\s+[\w-]+\.(?:py|sh|[cm]?js|ts)(?:\s+[\w-]+\.[\w.]+)*$/;
/** Goes to a folder beside the skill's own, whose script may have the same name. */
const ENTERS_SIBLING = /\bcd\s+"?(?:\S*skills\/|\.\.\/)(?<folder>\w[\w.-]*)(?![\w.-]|[^\w.-](?:[^]*\W)?cd\s)/;
/** Without a folder or an interpreter, a script's name is short for the real command. */
const BARE_NAME = /^[\w-]+\.\w+ /;
/** More flags follow below, after a comment or with no backslash. */
const GOES_ON = /^\s*(?:#[^\n]*\n\s*){0,3}\[?--?[a-z]/;
/** As in "Where `SCRIPT` is:", above a block that holds only the start of the real calls. */
const DEFINES_SHORTHAND =
  /\b(?:is|means|stands for|is short for|(?:lives|located|found|is) at):\s*(?:```|~~~).*(?:\n\s*)?$/;
const LONGEST_LEAD = 600;

/** The calls in SKILL.md and then in the references, but for synopses, shortened calls and examples of what not to do. */
export function documentedCallsOf(skill: Skill, script: SkillFile): DocumentedCall[] {
  const references = skill.supportingFiles.filter(
    (file) =>
      file.isMarkdown &&
      file.text.includes(script.name) &&
      !showsFormerCalls(skill, file) &&
      !isRecord(skill, file) &&
      roleOf(skill, file) === "reference",
  );
  return [skill.main, ...references].flatMap((file) =>
    runsOf(skill, script, file)
      .filter((run) => !isSketch(run, file) && meansOnly(run, script, skill) && !isShownAsWrong(run, file))
      .map((run) => ({
        ...run,
        mayBePartial: mayBePartial(run, file),
        document: file,
      })),
  );
}

/**
 * A guide to migration shows the old calls beside the new. A report, a dated note or an archived one that no step leads
 * to is on finished work.
 */
function showsFormerCalls({ main }: Skill, { path, name, text }: SkillFile): boolean {
  if (MIGRATION.test(name)) return true;
  const isReport = REPORT.test(name) && !path.startsWith("references/");
  return (isReport || DATED.test(name) || SAYS_ARCHIVED.test(text.slice(0, TOP))) && !main.text.includes(name);
}

const textBefore = ({ command }: ScriptRun, { text }: SkillFile): string =>
  text.slice(Math.max(0, command.at.start - 200), command.at.start);

const textAfter = ({ command }: ScriptRun, { text }: SkillFile): string =>
  text.slice(command.at.end, command.at.end + 200);

function isSketch(run: ScriptRun, file: SkillFile): boolean {
  const { command, args } = run;
  if (args.some(({ written: { text } }) => SYNOPSIS.test(text) || ELLIPSIS.test(text) || BROKEN_UP.test(text)))
    return true;
  // In a sentence, `tides.py read_table` points to a function, as does a span with a possessive, and `tides.py plot.py` names two scripts.
  const pointsTo = args.length === 1 && /^[a-z]+_\w+$|\.(?:py|sh)$/.test(args[0]?.text ?? "");
  const after = textAfter(run, file);
  const isSpokenOf = pointsTo || FILE_NAMES.test(command.written.text) || /^`['’]s\b/.test(after);
  if (command.snippet.origin === "inline" && isSpokenOf) return true;
  if ([SENTENCE, LISTED, SECOND_COLUMN].some((form) => form.test(command.written.text))) return true;
  // The shell takes `a|b` for a pipe, and an unusual `<placeholder>` for a redirect.
  if (/^\|\S/.test(after)) return true;
  if (command.redirects.some(({ operator, at, target }) => operator === "<" && target.at.start === at.start + 1))
    return true;
  return REMARK.test(command.written.text.replace(/"[^"]*"|'[^']*'/g, '""'));
}

function mayBePartial(run: ScriptRun, file: SkillFile): boolean {
  const { snippet, args } = run.command;
  // A path with no interpreter and no arguments may only list the script.
  const isNameAlone = args.length === 0;
  if (BARE_NAME.test(run.command.written.text) && run.args.length === args.length) return true;
  if (run.args.length === 0 && DEFINES_SHORTHAND.test(textBefore(run, file))) return true;
  return snippet.origin === "inline" || snippet.mode === "shown" || isNameAlone || GOES_ON.test(textAfter(run, file));
}

/** Another skill, or another folder of this one, may have a script of the same name. */
function meansOnly({ command }: ScriptRun, script: SkillFile, skill: Skill): boolean {
  const started = interpretedBy(command);
  const path = started?.from === "file" ? started.file.text.replaceAll("\\", "/") : "";
  const { passage } = command.snippet;
  const entered = ENTERS_SIBLING.exec(passage.text.slice(0, command.at.start - passage.at.start))?.groups?.["folder"];
  if (entered !== undefined && entered !== skill.folderName && !skill.folders.includes(entered)) return false;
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
    return /(?:\b(?:not?|instead of|rather than) |~~)`$/i.test(file.text.slice(own.at.start, command.at.start));
  const above = file.text
    .slice(Math.max(0, own.at.start - LONGEST_LEAD), own.at.start)
    .split("\n")
    .reverse();
  const fence = above.findIndex((line) => /^[\s>]*(?:```|~~~)/.test(line));
  const comment = (fence === -1 ? above : above.slice(0, fence)).find((line) => /^\s*#/.test(line));
  const lead = fence === -1 ? undefined : above.slice(fence + 1).find((line) => line.trim() !== "");
  const label = above.slice(fence + 1).find((line) => /^(?:#{2,6} |\*\*)/.test(line));
  return STILL_TO_COME.test(label ?? "") || [comment, lead].some((line) => CALLED_WRONG.test(line ?? ""));
}
