import { scanScript, type Script } from "@skillcheck/analysis";
import { escapeRegExp, type Markdown, type Passage } from "@skillcheck/core";

/** What comes before a script's name when it is the command, and not another command's argument. */
const RUNS =
  /(?:^|\n|[;&|(]|\b(?:python[\d.]*|py|bash|sh|zsh|node|bun|tsx|ts-node|run|pwsh|powershell|-File)[ \t](?:-\w[ \t])?)[ \t]*(?:[$>] )?["']?(?<folder>[^\s"';&|(=]*)$/;
/** Ends at a pipe, a redirection, another command, or a line end that is not escaped. */
const ARGUMENTS = /^(?:[\\`]\n|<[\w |.-]{1,60}>|[^\n|;&><()]){0,1500}/;

function isOwnFolder(folder: string, { file }: Script): boolean {
  const written = folder.replaceAll("\\", "/").replace(/^\.\//, "") + file.name;
  return written.endsWith(file.path) || file.path.endsWith(written) || /^[$<{][^/]*\/[^/]*$/.test(written);
}

/** The words that follow the script in each command that runs it. Quoted text is blank in them. */
export function invocationsOf(script: Script, markdown: Markdown): Passage[][] {
  const { name } = script.file;
  if (!markdown.text.includes(name)) return [];
  const mention = new RegExp(String.raw`(?<![\w.-])${escapeRegExp(name)}["']?(?=[ \t])`);
  return [...markdown.codeBlocks.map(({ content }) => content), ...markdown.inlineCode].flatMap((code) =>
    code.findAll(mention).flatMap(({ before, at }) => {
      const folder = RUNS.exec(before)?.groups?.["folder"];
      if (folder === undefined || !isOwnFolder(folder, script)) return [];
      const rest = code.within({ ...at, start: at.end, end: at.end + 1500 });
      return [
        scanScript(rest, "shell")
          .code.find(ARGUMENTS)
          ?.findAll(/[^\s\\`]+/) ?? [],
      ];
    }),
  );
}
