import { workingScriptsOf } from "@skillcheck/analysis";
import {
  cachedView,
  contains,
  edit,
  escapeRegExp,
  type Fix,
  type Match,
  type Passage,
  type Skill,
} from "@skillcheck/core";
import { lineBefore, sentenceAfter, sentenceBefore, textBefore } from "../lines.js";

/** A path that starts with a variable, such as `$SKILL_DIR/scripts/tides.py`. */
export interface VariablePath {
  readonly variable: Passage;
  readonly name: string;
  readonly path: string;
}

/** A text that explains these files uses the plugin variables in its examples. */
export const PLUGIN_FILES = /\b(?:plugin|hooks|marketplace)\.json\b|\.mcp\.json\b/;
/** The line with which Claude Code tells the agent where the skill is. */
const BANNER = /\bbase directory for this\s+skill\b/i;
/** A variable in the middle of a path is one name in it, and no folder of the skill's. */
const VARIABLE_PATH = /(?<![\w}]\/)(?<variable>\$(?:\{[A-Z][A-Z\d_]*\}|[A-Z][A-Z\d_]*))"?\/(?<path>[\w./-]*[\w/])/;
/** An escaped variable is only printed, and a function's `local` belongs to a script that the text lists. */
const NOT_FOR_THE_AGENTS_SHELL = /\\$|^\s*local \w+=/;
const THE_SKILLS_FOLDER =
  /\bskill(?:'s)?(?: own| root| base)? (?:directory|folder)\b|(?:skill|技能|スキル|스킬) ?の?(?:所在|根)?(?:目录|目錄|ディレクトリ|디렉)/i;
const LEAD_LENGTH = 300;
const READS_A_FILE = /\b(?:cat|cp|sed|grep|head|python3?|node|bash)\b|[=<]/;
const DEFINES_BEFORE = /\b(?:set|export|replac|substitut|resolv|determin|defin|expand|treat|where\W*$|as\W*$|if\W*$)/i;
const DEFINES_AFTER =
  /^\W{0,4}(?:is|are|refers?|points?|means|stands|denotes|holds|resolves|expands|must|should|below|above|env)\b|^[}`*" ]*[=:(|—–→-]/i;

export const variablePathsOf = cachedView(({ body }: Skill): readonly VariablePath[] =>
  body.passage.findAll(VARIABLE_PATH).flatMap((match) => {
    const variable = match.group("variable");
    return variable && !NOT_FOR_THE_AGENTS_SHELL.test(lineBefore(match))
      ? { variable, name: variable.text.replace(/\W/g, ""), path: match.groups["path"] ?? "" }
      : [];
  }),
);

/** Whether the skill is about plugins or hooks, by its description or by the files that it explains. */
export const teachesPlugins = ({ body, description }: Skill): boolean =>
  PLUGIN_FILES.test(body.text) || /\b(?:plugin|hook)s?\b/i.test(description?.text ?? "");

/** Whether a shell is given the path, as opposed to an agent that reads it and may guess. */
export function isInCommand({ body }: Skill, { variable }: VariablePath): boolean {
  return (
    body.codeBlocks.some(({ content }) => contains(content, variable)) ||
    body.inlineCode.some((span) => span.text.includes(" ") && contains(span, variable))
  );
}

/** Whether the words that lead up to the variable speak of the skill's folder, and so say what it stands for. */
export function isIntroduced({ main }: Skill, { variable: { at } }: VariablePath): boolean {
  return THE_SKILLS_FOLDER.test(textBefore(main, at, LEAD_LENGTH));
}

/** Whether the line is quoted from a script that sets the variable, or only sends the agent to a document. */
export function isOnlyShown(skill: Skill, { variable, name, path }: VariablePath): boolean {
  const line = skill.main.linesAround(variable.at).text.trim();
  if (path.endsWith(".md")) return !READS_A_FILE.test(line);
  return workingScriptsOf(skill).some(({ file: { text } }) => text.includes(line) && text.includes(`${name}=`));
}

/** As in `TOOL=$SKILL_DIR/tides.sh`, and on the next line `[ -f "$TOOL" ] || TOOL=…`. */
export function hasFallback({ body }: Skill, { name, path }: VariablePath): boolean {
  const assigned = String.raw`\b(\w+)="?\$\{?${name}\}?"?/${escapeRegExp(path)}`;
  return new RegExp(String.raw`${assigned}(?:.*\n)?.{0,80}\|\| \1=`).test(body.text);
}

/** Whether a text gives the variable a value, a default or a meaning. */
export function isExplainedIn(passage: Passage, name: string): boolean {
  if (name.includes("SKILL") && BANNER.test(passage.text)) return true;
  return passage.findAll(new RegExp(String.raw`\b${name}\b`)).some(explains);
}

function explains(match: Match): boolean {
  if (!/\$\{?$/.test(match.before)) return true;
  if (/^\}?"?\/\w/.test(match.after)) return false;
  // Alone in a code span, it is spoken of and not used.
  if (/`\$\{?$/.test(match.before) && /^\}?`/.test(match.after)) return true;
  return DEFINES_BEFORE.test(sentenceBefore(match)) || DEFINES_AFTER.test(sentenceAfter(match));
}

/** Unsafe, since only Claude Code fills in the new variable. */
export function renaming(uses: readonly VariablePath[], meant: string): Fix {
  return {
    safety: "unsafe",
    title: `Write ${meant}`,
    edits: uses.map(({ variable }) => edit.replace(variable, meant)),
  };
}
