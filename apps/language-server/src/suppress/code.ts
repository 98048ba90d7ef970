import { scanScript, scriptLanguageOf, type ScriptLanguage } from "@skillcheck/analysis";
import { locate, type Skill, type SkillFile } from "@skillcheck/core";
import { DIRECTIVE, indentOf, type Placement, type Syntax } from "./syntax.js";

const MARKERS: readonly (readonly [marker: string, extensions: RegExp])[] = [
  ["#", /^(?:ya?ml|toml|rb|pl|r|tf|env)$/],
  ["//", /^(?:go|rs|java|kt|swift|cs|c|h|cpp|jsonc|scss)$/],
  ["--", /^(?:sql|lua)$/],
];
/** A shebang, and Python's and Ruby's line that names the encoding, work only at the top. */
const HEADER = /^(?:#!.*\n)?#.*coding[:=].*|^#!.*/;

/** Scripts and other files with line comments. Where strings cannot be told from code, only the top is safe. */
export function codeSyntax(skill: Skill, file: SkillFile): Syntax | undefined {
  const language = scriptLanguageOf(file);
  const ofLanguage = language && (language === "javascript" ? "//" : "#");
  const marker = ofLanguage ?? MARKERS.find(([, extensions]) => extensions.test(file.extension))?.[0];
  if (marker === undefined) return undefined;

  const lines = file.text.split("\n");
  const top = (HEADER.exec(file.text)?.[0].match(/.+/g)?.length ?? 0) + 1;
  const commentAbove = (line: number) => (words: string) => `${indentOf(lines[line - 1])}${marker} ${words}`;

  function around(line: number): Placement[] {
    // Among JSX children, `//` is text.
    if (!language || line < top || /^[jt]sx$/.test(file.extension)) return [];
    const continuing = continuingLines(skill, file, language);
    if (!continuing.has(line)) return [{ comment: commentAbove(line), scope: "line", line }];
    let [first, lineAfter] = [line, line];
    while (first > top && continuing.has(first)) first--;
    while (continuing.has(lineAfter)) lineAfter++;
    return lineAfter > lines.length && lines.at(-1) === ""
      ? []
      : [{ comment: commentAbove(first), scope: "block", line: first, lineAfter }];
  }

  return {
    around,
    wholeFile: [{ comment: (words) => `${marker} ${words}`, scope: "file", line: top }],
    meaning: () =>
      language
        ? scanScript(file.passage, language)
            .strings.map(({ text }) => text)
            .join("\0")
        : "",
  };
}

/** The lines that continue a string, a heredoc, a command or a comment. No comment can be inserted above them. */
function continuingLines(skill: Skill, file: SkillFile, language: ScriptLanguage): Set<number> {
  const { strings, comments } = scanScript(file.passage, language);
  const continuing = new Set<number>();
  for (const { at } of [...strings, ...comments]) {
    const { line, endLine } = locate(skill, at);
    for (let inner = line + 1; inner <= endLine; inner++) continuing.add(inner);
  }
  // A heredoc's text starts a line, where any other string has its quote.
  for (const { line, column } of strings.map(({ at }) => locate(skill, at))) if (column === 1) continuing.add(line);
  // A run of comments may be data, as a Python script's own list of dependencies is.
  const isComment = (text = ""): boolean => /^\s*#(?!!)/.test(text) && !DIRECTIVE.test(text);
  const continuation = language === "powershell" ? "`" : "\\";
  file.text.split("\n").forEach((text, index, lines) => {
    if (text.endsWith(continuation) || (isComment(text) && isComment(lines[index + 1]))) continuing.add(index + 2);
  });
  return continuing;
}
