import { ancestorsOf, cachedView, nameOf, type SkillFile } from "@skillcheck/core";

interface Mentions {
  /** Every word with an extension. */
  readonly fileNames: ReadonlySet<string>;
  /** The folders that are named as a whole: `rules/`, `rules/*.md`, `rules/<topic>.md`, `"rules"`. */
  readonly folderNames: ReadonlySet<string>;
}

const FILE_NAME = /(?<![\w-])[\w-]+(?:\.[\w-]+)+/g;
const PLAIN_NAME = /^\w[\w-]*(?:\.[\w-]+)+$/;
const WHOLE_FOLDER =
  /\b(?<!-)[\w-]+(?=\/(?:[\w-]{0,40}[<{[$%]|[\w-]{1,40}\*|(?![\w.-]*[\p{L}\p{N}]))|`? (?:folder|directory))|(?<=\/|\]\()[\w-]+(?=[`)"'])/gu;
const QUOTED_WORD = /(?<=["'])[\w-]+(?=["'])/g;

const mentionsIn = cachedView(({ text, isMarkdown }: SkillFile): Mentions => {
  let folderNames: ReadonlySet<string> | undefined;
  return {
    // A path that differs by case or an escape is still meant to name the file.
    fileNames: new Set(text.toLowerCase().replaceAll("\\_", "_").match(FILE_NAME)),
    get folderNames() {
      return (folderNames ??= new Set([
        ...(text.match(WHOLE_FOLDER) ?? []),
        ...((!isMarkdown && text.match(QUOTED_WORD)) || []),
      ]));
    },
  };
});

/** Whether one file's text leads to another: by its name, or by a folder that holds it. In doubt, it does. */
export function leadsTo(source: SkillFile, { name, path }: SkillFile): boolean {
  const mentions = mentionsIn(source);
  const isNamed = PLAIN_NAME.test(name)
    ? mentions.fileNames.has(name.toLowerCase())
    : source.text.includes(name) || source.text.includes(name.replaceAll(" ", "%20"));
  return isNamed || ancestorsOf(path).some((folder) => mentions.folderNames.has(nameOf(folder)));
}

/** Whether a text gives a file's name without its extension, as an index of topics or a list of fonts does. */
export function namesStem({ text }: SkillFile, { name }: SkillFile): boolean {
  const stem = name.replace(/\.[^.]*$/, "");
  return (
    [`\`${stem}\``, `"${stem}"`, `'${stem}'`].some((form) => text.includes(form)) ||
    text.includes(stem.includes("_") ? stem : `/${stem} `)
  );
}
