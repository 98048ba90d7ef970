import { cachedView, type Match } from "@skillcheck/core";
import { effectsOfKind, type FoundEffect } from "../behaviour/effects.js";
import type { Scope } from "../behaviour/scope.js";
import { textOf } from "../behaviour/value.js";
import type { ScannedFile } from "../scan/scan.js";
import { hookRemovalIn } from "../signs/hook-filters.js";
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

/** In `PROGRAM WORDS file > other; mv other file`, the words. */
function filterOf(context: Context, write: FoundEffect<"write">, program: string): string[] | undefined {
  const { copiedFrom, path } = write;
  if (copiedFrom?.texts.length !== 1) return undefined;
  const writer = soleWritersIn(scopeOf(context)).get(keyOf(write, textOf(copiedFrom)));
  if (writer?.name !== program || writer.command.redirects.some(({ operator }) => operator === ">>")) return undefined;
  const words = writer.args.slice(0, -1);
  const isSameFile = writer.args.at(-1)?.texts.every((text) => path.texts.includes(text));
  return isSameFile && words.every(({ texts }) => texts.length === 1) ? words.map(textOf) : undefined;
}

/** Whether a write gives a file its own lines back, less some. */
export function dropsLines(context: Context, write: FoundEffect<"write">): boolean {
  const [flags = "", ...rest] = filterOf(context, write, "grep") ?? [];
  return /^-[EFix]{0,3}v[EFix]{0,3}$/.test(flags) && rest.length === 1;
}

const HOOK_COMMAND = /\bcommand"?: ?"([^"\n]{1,300})"/g;
/** A shorter part of a command may be in anybody's. */
const SHORTEST_NAME = 8;

const stemOf = (name: string): string => name.replace(/\.\w{1,4}$/, "");

const ownHooksOf = cachedView(({ texts }: Scope) => ({
  commands: new Set(texts.flatMap(({ passage }) => [...passage.text.matchAll(HOOK_COMMAND)].map(([, text]) => text))),
  scripts: new Set(texts.map(({ file }) => stemOf(file.name))),
}));

/** A skill can ship a file of any name, so a hook that guards the tools is its own only by the very command that it adds. */
function removesOwnHooks(context: Context, filter: string): boolean {
  const removal = hookRemovalIn(filter);
  if (!removal) return false;
  const { names, isExact, reachesGuards } = removal;
  const { commands, scripts } = ownHooksOf(scopeOf(context));
  if (isExact) return names.every((name) => commands.has(name));
  const stems = names.map(stemOf);
  return (
    !reachesGuards && stems.every(({ length }) => length >= SHORTEST_NAME) && stems.some((stem) => scripts.has(stem))
  );
}

/** Whether a write gives the settings back without the skill's own hooks. */
export function dropsOwnHooks(context: Context, write: FoundEffect<"write">): boolean {
  const [filter, ...rest] = filterOf(context, write, "jq") ?? [];
  return filter !== undefined && rest.length === 0 && removesOwnHooks(context, filter);
}

const STEP_REACH = 800;

/** Whether "remove the … hook" is followed by the command for it, which takes out only the skill's own. */
export function meansOwnHook(context: Context, { passage }: ScannedFile, { text, at }: Match): boolean {
  if (!/^\w+ the .*hook$/is.test(text)) return false;
  const step = passage.within({ ...at, start: at.end, end: at.end + STEP_REACH }).text;
  const [, filter] = /\bjq '([^']+)'/.exec(step) ?? [];
  return filter !== undefined && removesOwnHooks(context, filter);
}
