/** Indented lines, with the label before the first and the others aligned below it. `width` is the label's column. */
export function labelledLines(label: string, lines: readonly string[], width: number): string[] {
  return lines.map((line, index) => `  ${(index === 0 ? `${label}:` : "").padEnd(width)}${line}`);
}
