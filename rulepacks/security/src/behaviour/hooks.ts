import {
  automaticSnippetsOf,
  connectionsIn,
  hookHandlersOf,
  roleOf,
  snippetsIn,
  type Connection,
} from "@skillcheck/analysis";
import { cachedView, type Place } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import type { Effect } from "./effect.js";
import type { Scope } from "./scope.js";
import { environmentVariable, known, madeFrom, unknown, type Value } from "./value.js";

/** What a host gives a hook to read: the prompt, or a tool's input and result. */
export const hookEvent = (at: Place): Value => unknown([{ kind: "hook-event", name: "", at }]);

const hookCommandsOf = cachedView(({ skill, texts }: Scope): string => {
  const configured = texts
    .filter(({ file }) => file.extension === "json")
    .flatMap(({ file, passage }) => (passage.text.includes('"hooks"') ? snippetsIn(skill, file, passage) : []));
  return [...automaticSnippetsOf(skill), ...configured]
    .filter(({ origin }) => origin === "hook")
    .map(({ passage }) => passage.text)
    .join("\n");
});

export function isHookScript(scope: Scope, { file }: ScannedFile): boolean {
  if (file.isMarkdown || file.extension === "json") return false;
  return roleOf(scope.skill, file) === "hook" || hookCommandsOf(scope).includes(`/${file.name}`);
}

function sendOf({ url, settings, isHook }: Connection): Effect {
  const variables = [url, ...settings].flatMap((text) => text.findAll(/(?<=\$\{?(?:env:)?)[A-Z_][A-Z\d_]*/));
  const data = madeFrom([
    ...variables.map(({ text, at }) => environmentVariable(text, at)),
    ...(isHook ? [hookEvent(url.at)] : []),
  ]);
  return { kind: "send", address: known(url.text), data, at: url.at, doneAt: url.at, isParsed: true };
}

/** What a host sends by itself: to an HTTP hook, and to a remote MCP server. */
export function configuredSendsOf({ skill }: Scope, { file, passage }: ScannedFile): Effect[] {
  const hooks = file === skill.main ? hookHandlersOf(skill) : [];
  const inFrontmatter = hooks.flatMap(({ url, at }) =>
    url ? [{ url, settings: [passage.within(at)], isHook: true }] : [],
  );
  return [...inFrontmatter, ...connectionsIn(file, passage)].map(sendOf);
}
