import { commandsOf, interpretedBy, isRecord, roleOf, snippetsIn, type Command, type Word } from "@skillcheck/analysis";
import { cachedView, type Skill, type SkillFile } from "@skillcheck/core";

/** A script's path, split into what it starts from and the rest. */
export interface ScriptPath {
  /** `other` is any other variable or placeholder. An absolute path and one from `~` have no base. */
  readonly base: "none" | "skill" | "plugin" | "other";
  readonly path: string;
}

/** A command in the skill's text, or in one of its hooks, that starts a script. */
export interface Start extends ScriptPath {
  readonly document: SkillFile;
  readonly command: Command;
  readonly word: Word;
  readonly args: readonly Word[];
  /** Without an interpreter in front. */
  readonly isDirect: boolean;
}

/** Starts at the dot and looks back, which is many times as fast as trying each word. */
const SCRIPT_PATH = /\.(?:sh|bash|py|[cm]?[jt]s|rb|ps1)(?![\w/-]|\.\w)(?<=(?<path>[\w$<>{}~@./"-]{4,200}))/g;
const BASE = /^(?:\$\{[^}]+\}|\$\w+|<[^>]+>|\{[^}]+\}+|\[[^\]]+\]|[A-Z]+(?:_[A-Z]+)+)\//;
/** Any further word, as in `$CHART_SKILL_DIR`, may name another skill. */
const SKILL_FOLDER =
  /^(?:(?:claude|absolute|path|to|this|the)*skill(?:base|root|dir|directory|path|folder|home)*|basedir)$/i;
/** Another skill's SKILL.md, kept for reading, runs that skill's scripts. */
const COPY_OF_A_SKILL = /^---\r?\nname: .*\r?\ndescription:/;
const FOR_PEOPLE =
  /(?:^|\/)(?:readme|contributing|spec\b|sources\b)[^/]*$|^(?:claude|evals?|testing|development|maintain\w+|releasing)\.md$|\bqa\.md$|example|sample/i;

export function scriptPathOf(written: string): ScriptPath {
  const text = written.replaceAll('"', "");
  const prefix = BASE.exec(text)?.[0] ?? "";
  const path = text.slice(prefix.length).replace(/^\.\//, "");
  if (prefix === "") return { base: "none", path };
  if (prefix.includes("CLAUDE_PLUGIN_ROOT")) return { base: "plugin", path };
  return { base: SKILL_FOLDER.test(prefix.replace(/[^a-z]/gi, "")) ? "skill" : "other", path };
}

/** For SKILL.md and each reference, the words that look like a script's path. Nothing is parsed for this. */
export const scriptPathsOf = cachedView((skill: Skill): ReadonlyMap<SkillFile, readonly ScriptPath[]> => {
  const guides = skill.supportingFiles.filter(
    (file) =>
      file.isMarkdown &&
      !FOR_PEOPLE.test(file.path) &&
      !isRecord(skill, file) &&
      roleOf(skill, file) === "reference" &&
      !COPY_OF_A_SKILL.test(file.text),
  );
  return new Map(
    [skill.main, ...guides].map((file) => {
      const written = new Set(Array.from(file.text.matchAll(SCRIPT_PATH), ({ groups }) => groups?.["path"] ?? ""));
      return [file, [...written].map(scriptPathOf)];
    }),
  );
});

/** The commands that start a script whose path is wanted. Only the code that names such a path is parsed. */
export function documentedStarts(skill: Skill, isWanted: (path: ScriptPath, document: SkillFile) => boolean): Start[] {
  return [...scriptPathsOf(skill)].flatMap(([document, paths]) => {
    const wanted = paths.filter((path) => isWanted(path, document));
    if (wanted.length === 0) return [];
    return snippetsIn(skill, document)
      .filter(({ language, passage }) => language === "shell" && wanted.some(({ path }) => passage.text.includes(path)))
      .flatMap(commandsOf)
      .flatMap((command): Start[] => {
        const started = interpretedBy(command);
        if (started?.from !== "file") return [];
        const { file: word, args, isDirect } = started;
        const found = scriptPathOf(word.text);
        const isAsked = wanted.some(({ path }) => path === found.path) && isWanted(found, document);
        return isAsked ? [{ ...found, document, command, word, args, isDirect }] : [];
      });
  });
}
