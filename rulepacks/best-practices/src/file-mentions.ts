import { cachedView, type SkillFile } from "@skillcheck/core";

/** A file name. For speed, the match starts at the dot and captures the stem with a lookbehind. */
const FILE_NAME = /\.[\w-](?<=([\w-]+)..)[\w-]*(?:\.[\w-]+)*/g;
const PLAIN_NAME = /^\w[\w-]*(?:\.[\w-]+)+$/;
/** After a folder's name: a slash and then a pattern or nothing, or the word "folder". */
const AS_A_WHOLE = /^(?:\/(?:[\w-]{0,40}[<{[$%]|[\w-]{1,40}\*|(?![\w.-]*[\p{L}\p{N}]))|`? (?:folder|directory))/u;

/** Every word with an extension. Case and Markdown escapes are ignored, since the author still means that file. */
const fileNamesIn = cachedView(({ text }: SkillFile) => {
  const names = text.replaceAll("\\_", "_").matchAll(FILE_NAME);
  return new Set(Array.from(names, ([extension, stem = ""]) => (stem + extension).toLowerCase()));
});
const folderAnswersOf = cachedView((_source: SkillFile) => new Map<string, boolean>());

/** As in `rules/`, `rules/*.md`, `rules/<topic>.md`, `[all](rules)` and, in code, `"rules"`. */
function namesFolder(source: SkillFile, name: string): boolean {
  const answers = folderAnswersOf(source);
  const answer =
    answers.get(name) ??
    (source.text.includes(name) &&
      source.passage.findAll(name).some(({ before, after }) => {
        const lead = before.slice(-2);
        if (/[\w-]$/.test(lead)) return false;
        if (AS_A_WHOLE.test(after)) return true;
        return /^[`)"']/.test(after) && (/\/$|\]\(/.test(lead) || (!source.isMarkdown && /["']$/.test(lead)));
      }));
  answers.set(name, answer);
  return answer;
}

/** Whether one file's text names another file, or a folder that holds it. A doubtful case counts as a mention. */
export function leadsTo(source: SkillFile, { name, path }: SkillFile): boolean {
  const isNamed = PLAIN_NAME.test(name)
    ? fileNamesIn(source).has(name.toLowerCase())
    : source.text.includes(name) || source.text.includes(name.replaceAll(" ", "%20"));
  return (
    isNamed ||
    path
      .split("/")
      .slice(0, -1)
      .some((folder) => namesFolder(source, folder))
  );
}

/** Whether a text gives a file's name without its extension, as an index of topics or a list of fonts does. */
export function namesStem({ text }: SkillFile, { name }: SkillFile): boolean {
  const stem = name.replace(/\.[^.]*$/, "");
  return (
    [`\`${stem}\``, `"${stem}"`, `'${stem}'`].some((form) => text.includes(form)) ||
    text.includes(stem.includes("_") ? stem : `/${stem} `)
  );
}
