import { listed, plural, type Finding, type Location, type Severity } from "@skillcheck/core";
import { codeSpan } from "./escape.js";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "suggestion"];

export const placeOf = ({ file, line }: Location): string => codeSpan(`${file}:${line}`);

export const countOf = (findings: readonly Finding[], severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

/** "1 error and 2 warnings", or "no findings". */
export function tally(findings: readonly Finding[]): string {
  const present = SEVERITIES.filter((severity) => countOf(findings, severity) > 0);
  return listed(present.map((severity) => plural(countOf(findings, severity), severity))) || "no findings";
}

/** The first few items, and how many more there are. */
export function someOf(items: readonly string[], most: number): string {
  return listed(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

export const documentOf = (blocks: readonly string[]): string => `${blocks.join("\n\n")}\n`;

/** `summary` is HTML, so it never holds a skill's text. */
export const folded = (summary: string, blocks: readonly string[]): string[] => [
  `<details>\n<summary>${summary}</summary>`,
  ...blocks,
  "</details>",
];
