import { contains, joinPath, relativePath, type Skill, type SkillFile } from "@skillcheck/core";
import { documentedStarts, type ScriptPath, type Start } from "./documented-starts.js";

const ARGUMENT = /^[-<$]|[./]\w/;
/** A name, and after a gap the words about it. */
const LISTED = /^\S+ {3,}\w/;
/** What stands between names in a list, or between a name and the words about it. */
const SEPARATOR = /^[/+,—–→←]$/;
const DIAGRAM = /[↓▼│├└]/;

function ownFileAt(skill: Skill, { base, path }: ScriptPath): SkillFile | undefined {
  const { pluginFolder, source } = skill;
  if (base === "plugin")
    return pluginFolder === undefined
      ? undefined
      : skill.file(relativePath(source.folder, joinPath(pluginFolder, path)));
  const below = `/${path}`.split(`/${skill.folderName}/`).at(-1) ?? "";
  return skill.file(path) ?? skill.file(below);
}

/** A path alone, or with words after it, may be a mention or a line in a list of files. */
function isCommand(skill: Skill, { document, command, word, args }: Start): boolean {
  const { origin, mode } = command.snippet;
  if (mode === "runs") return true;
  if (!word.text.includes("/") || LISTED.test(command.written.text)) return false;
  if (word.text.startsWith("./")) return origin === "fence" || mode === "ordered" || args.length > 0;
  return (
    origin === "fence" &&
    !SEPARATOR.test(args[0]?.text ?? "") &&
    !skill
      .markdownOf(document)
      .codeBlocks.some(({ content }) => contains(content, word.written) && DIAGRAM.test(content.text)) &&
    args.some(({ text, written }) => /\w/.test(text) && (ARGUMENT.test(text) || written.text !== text))
  );
}

/** The commands that start one of the wanted files with no interpreter in front, so that the system must find one. */
export function directStartsOf(
  skill: Skill,
  isWanted: (file: SkillFile) => boolean,
): { start: Start; file: SkillFile }[] {
  if (skill.supportingFiles.length === 0) return [];
  return documentedStarts(skill, (path) => {
    const file = ownFileAt(skill, path);
    return file !== undefined && isWanted(file);
  }).flatMap((start) => {
    const file = ownFileAt(skill, start);
    return file && start.isDirect && isCommand(skill, start) ? [{ start, file }] : [];
  });
}
