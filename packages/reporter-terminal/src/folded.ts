import { figure } from "@skillcheck/core";
import type { TerminalOptions } from "./style.js";

const LISTED = 8;

/** A line for each of the first few items. */
export function folded<Item>(
  items: readonly Item[],
  lineOf: (item: Item) => string,
  { unfold }: TerminalOptions,
): string[] {
  if (unfold || items.length <= LISTED + 1) return items.map(lineOf);
  return [...items.slice(0, LISTED).map(lineOf), `and ${figure(items.length - LISTED)} more, which --unfold shows`];
}
