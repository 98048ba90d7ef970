import type { Location, MemoryFiles } from "@skillcheck/core";

function linesOf(files: MemoryFiles, path: string): string[] {
  const file = files[path];
  const bytes =
    typeof file === "string" ? new TextEncoder().encode(file) : file instanceof Uint8Array ? file : new Uint8Array();
  return new TextDecoder().decode(bytes).split(/\r\n?|\n/);
}

/** The text that a location marks. Throws where it is out of the file's bounds. */
export function markedText(files: MemoryFiles, { file, line, column, endLine, endColumn }: Location): string {
  const lines = linesOf(files, file);
  const isInside = (row: number, place: number): boolean => place >= 1 && place <= (lines[row - 1]?.length ?? -1) + 1;
  const isInOrder = line < endLine || (line === endLine && column <= endColumn);
  if (!isInside(line, column) || !isInside(endLine, endColumn) || !isInOrder) {
    throw new Error(`${file}:${line}:${column}-${endLine}:${endColumn} is out of bounds.`);
  }
  const marked = lines.slice(line - 1, endLine).join("\n");
  return marked.slice(column - 1, marked.length - (lines[endLine - 1]?.length ?? 0) + endColumn - 1);
}
