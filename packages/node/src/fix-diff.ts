import { relativePath, visible, visibleLine, type FixedFile, type Mask } from "@skillcheck/core";
import { treePath } from "./paths.js";
import { realPathOf } from "./repository.js";

/** What a diff calls a file: the place where it is kept, since `git apply` follows no link. */
export function pathInDiff({ file }: Pick<FixedFile, "file">): string {
  return relativePath(realPathOf(treePath(".")), realPathOf(treePath(file)));
}

/** A plan's files as a unified diff, with secrets masked and control characters spelt out. `maskPath` is for their names. */
export async function diffOfFixes(files: readonly FixedFile[], maskPath: Mask = (path) => path): Promise<string> {
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = await import("diff");
  const patches = files.map(({ file, masked }) => {
    const { before, after } = masked();
    const path = visibleLine(maskPath(pathInDiff({ file })));
    const [from, to] = [`a/${path}`, `b/${path}`];
    const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
    return createTwoFilesPatch(from, to, printable(before), printable(after), undefined, undefined, options);
  });
  return patches.join("");
}

/** A BOM and CRLF line ends stay, so that the diff still applies. */
function printable(text: string): string {
  const bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return bom + text.slice(bom.length).split("\r\n").map(visible).join("\r\n");
}
