import type { Location } from "@skillcheck/core";
import { codeSpan } from "./escape.js";

export const placeOf = ({ file, line }: Location): string => codeSpan(`${file}:${line}`);

export const documentOf = (blocks: readonly string[]): string => `${blocks.join("\n\n")}\n`;

/** `summary` is HTML, so it never holds a skill's text. */
export const folded = (summary: string, blocks: readonly string[]): string[] => [
  `<details>\n<summary>${summary}</summary>`,
  ...blocks,
  "</details>",
];
