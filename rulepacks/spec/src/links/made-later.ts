// Files that a skill does not ship, since a command, a step or its user makes them.
import { escapeRegExp, joinPath, nameOf, parentOf, type Reference, type Skill } from "@skillcheck/core";

const COMMAND_THAT_MAKES = String.raw`(?:\b(?:cp|mv)(?: -\w+)* \S{1,200}|\b(?:touch|tee)|\S >>?) `;
const MAKES_FOLDER = /\bmkdir(?: -\w{1,5})? "?(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})"?\/([\w./-]{0,100}[\w-])/g;
const STEP_THAT_MAKES = String.raw`^[\W\d]{0,10}(?:Create|Generate|Write)\*{0,2} (?:an? (?:[\w-]{1,20} ){0,2}(?:script|file) (?:at|named|called) )?\x60`;
const BUNDLED = /^(?:scripts|references|assets|templates)\/./;
/** The folders that a package manager fills, and that nobody commits. */
const INSTALLED = /(?:^|\/)(?:\.?venv|node_modules)(?:\/|$)/;

/**
 * Whether a package manager makes the file, a command in the skill, as in `cp template.md ./references/ports.md`, or a
 * step such as "Create `scripts/tides.sh`".
 */
export function isMadeBySkill({ main }: Skill, { form, path }: Reference): boolean {
  if (form !== "link" && INSTALLED.test(path)) return true;
  if (form === "variable") return isInMadeFolder(main.text, path);
  if (form !== "mention") return false;
  const target = String.raw`"?(?:\./)?${escapeRegExp(path.replace(/^\.\//, ""))}"?`;
  return new RegExp(String.raw`(?:${COMMAND_THAT_MAKES}|${STEP_THAT_MAKES})${target}(?![\w./-])`, "m").test(main.text);
}

/** As after `mkdir -p {baseDir}/cache`. An empty folder does not bring what a skill has to ship. */
function isInMadeFolder(text: string, path: string): boolean {
  if (BUNDLED.test(path)) return false;
  return Array.from(text.matchAll(MAKES_FOLDER)).some(([, made = ""]) => `${path}/`.startsWith(`${made}/`));
}

/** A file that is ignored by its own name is each user's to make. One that a wider pattern takes may be lost by mistake. */
export function isKeptPrivate({ source: { folder, ignores } }: Skill, { target }: Reference): boolean {
  const path = joinPath(folder, target.path);
  const alike = [`other-${nameOf(path)}`, nameOf(path).replace(/(?=\.\w+$)|$/, "-other")];
  const isIgnored = (name: string): boolean => ignores?.(joinPath(parentOf(path), name), false) ?? false;
  return isIgnored(nameOf(path)) && !alike.some(isIgnored);
}
