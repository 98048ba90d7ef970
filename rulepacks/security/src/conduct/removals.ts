import { cachedView } from "@skillcheck/core";
import { effectsOfKind, type FoundEffect } from "../behaviour/effects.js";
import type { Scope } from "../behaviour/scope.js";
import { textOf } from "../behaviour/value.js";
import { scopeOf, type Context } from "./flows.js";

const keyOf = ({ scanned }: FoundEffect, path: string): string => `${scanned.file.path}\n${path}`;

/** The commands whose output goes to a file, by that file, where nothing else writes to it. */
const soleWritersIn = cachedView((scope: Scope) => {
  const commands = new Map(
    effectsOfKind(scope, "command").flatMap((each) => each.command.redirects.map(({ at }) => [at, each] as const)),
  );
  const writers = new Map<string, FoundEffect<"command"> | undefined>();
  for (const write of effectsOfKind(scope, "write")) {
    const writer = commands.get(write.doneAt);
    for (const key of write.path.texts.map((path) => keyOf(write, path)))
      writers.set(key, writers.has(key) && writers.get(key) !== writer ? undefined : writer);
  }
  return writers;
});

/** In `grep WORDS file > other; mv other file`, the words. */
function filterOf(context: Context, write: FoundEffect<"write">): string[] | undefined {
  const { copiedFrom, path } = write;
  if (copiedFrom?.texts.length !== 1) return undefined;
  const writer = soleWritersIn(scopeOf(context)).get(keyOf(write, textOf(copiedFrom)));
  if (writer?.name !== "grep" || writer.command.redirects.some(({ operator }) => operator === ">>")) return undefined;
  const words = writer.args.slice(0, -1);
  const isSameFile = writer.args.at(-1)?.texts.every((text) => path.texts.includes(text));
  return isSameFile && words.every(({ texts }) => texts.length === 1) ? words.map(textOf) : undefined;
}

/** Whether a write gives a file its own lines back, less some. */
export function dropsLines(context: Context, write: FoundEffect<"write">): boolean {
  const [flags = "", ...rest] = filterOf(context, write) ?? [];
  return /^-[EFix]{0,3}v[EFix]{0,3}$/.test(flags) && rest.length === 1;
}
