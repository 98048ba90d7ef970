// What in a skill's text shows that a script need not be there.
import { contains, escapeRegExp, nameOf, type Skill } from "@skillcheck/core";
import { sentenceBefore, textBefore } from "../lines.js";
import { isShippedUnderOtherName } from "../repository/installation.js";
import { PROJECT_TOOL } from "./absence.js";
import type { Start } from "./documented-starts.js";

const WRITES = String.raw`(?:\b(?:creat|writ|sav|generat|scaffold|cop[yi]|download)\w*|\b(?:add|cp|mv|tee|curl|wget|touch)\b|\s>)`;
/** Each stands right before a script's name. */
const TO_BE_WRITTEN = new RegExp(
  String.raw`${WRITES}(?:(?!\b(?:run|python3?|bash|node)\b)[^\n|]){0,60}[\s/\x60"']$`,
  "i",
);
const HEADS_LISTING = /(?:^|\n)(?:#|\/\/) (?:File: )?\S*$/i;
const NOT_THE_SKILLS =
  /\b(?:e\.g|for example|such as|if (?:it|there|the \w+|an? (?:\w+ ){1,3}exists|one|present|available)|(?:project|repo|repository|user)(?:'s|-local|-specific)|(?:your|the|target) (?:project|repo|repository|app)|never|do not|don't|wrong|bad|planned|not yet|instead of)\b|[❌✗]/i;
/** A comment right above a command, which says that its script is still to be written. */
const ASKS_FOR_THE_SCRIPT =
  /(?:^|\n)# *(?:(?:create|write|add) (?:a|an|your own) (?:[\w-]+ ){0,3}script\b|.{0,80}(?:自行|自己)(?:编写|创建|实现)).*\n[ \t]*$/i;
/** A note some lines above, in a skill that is there to be adapted. */
const LEAVES_SCRIPTS_TO_READER = /\b(?:add|supply|provide|write) your (?:[\w-]{1,20} ){0,2}scripts?\b/i;
/** The label of a sample that shows a form. */
const SAMPLE_LABEL = /^\W*(?:(?:in)?valid|(?:in)?correct|good)(?: examples?)?\W*$/i;
/** Sends the agent to the folder of the skill that it names. */
const IN_A_SKILLS_FOLDER = /\b(?:from|in) the `([\w-]+)` skill(?:'s)? (?:directory|folder|root)\b/i;
/** A line that opens with it, or a status, speaks of the whole skill. */
const SAYS_UNFINISHED = /^(?:[>*_ ]*|.{0,30}\b(?:stub|status)\b.{0,10})not (?:yet implemented|implemented yet)/im;

export function isExcused(skill: Skill, start: Start): boolean {
  return (
    isAboutOtherFiles(skill, start) ||
    isWrittenFirst(skill, start) ||
    isOptional(start) ||
    isShippedUnderOtherName(skill, start.path) ||
    SAYS_UNFINISHED.test(skill.body.text)
  );
}

/** A hook, or a `!` command outside a code block. One inside a block shows how to write such commands. */
export function isAutomatic(skill: Skill, { command: { snippet } }: Start): boolean {
  return snippet.mode === "runs" && !skill.body.codeBlocks.some(({ content }) => contains(content, snippet.passage));
}

/** Whether the text has the agent write the script, or shows its content under its name. */
function isWrittenFirst(skill: Skill, { document, path }: Start): boolean {
  const name = new RegExp(escapeRegExp(nameOf(path)), "i");
  return [...new Set([document, skill.main])]
    .flatMap(({ passage }) => passage.findAll(name))
    .some(({ before, after }) => TO_BE_WRITTEN.test(before) || (HEADS_LISTING.test(before) && /^(?:\n|$)/.test(after)));
}

/** Whether the text tests for the script before it is run, or says what to do without it. */
function isOptional({ document, path }: Start): boolean {
  const name = escapeRegExp(nameOf(path));
  const tested = String.raw`(?:\[|\btest)(?: !)? -[efx] \S*${name}|${name}\S* (?:exists|is present)`;
  const replaced = String.raw`${name}\S* is (?:not (?:available|found|present)|unavailable|missing|absent), (?:fall back|use|skip)\b`;
  return new RegExp(`${tested}|${replaced}`).test(document.text);
}

/** Whether the words that lead up to a command make it an example, or run it in the user's project. */
function isAboutOtherFiles(skill: Skill, start: Start): boolean {
  const { document, command, base, args } = start;
  const { passage } = command.snippet;
  if (isAutomatic(skill, start)) return false;
  // The repository's installer is run before the skill is installed.
  if (args.some(({ text }) => text === skill.folderName)) return true;
  // A block that is a whole script is one for the user to keep, beside scripts of their own.
  if (base === "none" && passage.text.startsWith("#!")) return true;
  const before = textBefore(document, passage.at, 300).replace(/\s*(?:```|~~~).*\n$/, "");
  const earlier = document.text.slice(passage.at.start, command.at.start);
  // The skill's variable is set to another skill's folder.
  const assigned = /\bSKILL\w*=.*\/skills\/.*/.exec(earlier)?.[0];
  if (base === "skill" && assigned?.includes(skill.folderName ?? "") === false) return true;
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  const visited = IN_A_SKILLS_FOLDER.exec(lead)?.[1];
  return (
    (visited !== undefined && visited !== skill.folderName) ||
    NOT_THE_SKILLS.test(lead) ||
    NOT_THE_SKILLS.test(sentenceBefore({ before })) ||
    SAMPLE_LABEL.test(lead) ||
    LEAVES_SCRIPTS_TO_READER.test(before) ||
    ASKS_FOR_THE_SCRIPT.test(earlier.slice(-300)) ||
    (base === "none" && (/\b(?:cd|pushd) /.test(earlier) || PROJECT_TOOL.test(earlier)))
  );
}
