import { FILE_CHANGES, visibleLine, type Update } from "@skillcheck/core";
import { folded } from "./folded.js";
import { styleOf, type TerminalOptions } from "./style.js";

/** The files that an update touches, in the skill and in what is installed with it. */
export function changedFileBlocks(update: Update | undefined, options: TerminalOptions): string[] {
  const { files, filesBeside } = update ?? {};
  if (!files) return [];
  const style = styleOf(options);
  const lines = FILE_CHANGES.flatMap((change) =>
    folded([...files[change], ...(filesBeside?.[change] ?? [])], visibleLine, options).map(
      (line) => `  ${change.padEnd(8)} ${line}`,
    ),
  );
  return [lines.length > 0 ? [style.bold("Files"), ...lines].join("\n") : `${style.bold("Files:")} none changed`];
}
