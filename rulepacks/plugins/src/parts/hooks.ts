import { hookHandlersIn, interpretedBy, shellOf, withArguments, type Command, type Word } from "@skillcheck/analysis";
import { cachedView, contains, fieldOf, type Plugin, type Value } from "@skillcheck/core";
import { declarationsOf, isReadByClaudeCode, itemsOf, partFilesOf, type Declaration } from "./declarations.js";

export const HOOKS_FILE = "hooks/hooks.json";

/** A file that one of a plugin's hooks starts. */
export interface HookScript {
  readonly word: Word;
  /** The path after the plugin's root variable. Undefined where it has none, or has another variable too. */
  readonly pathInPlugin: string | undefined;
  /** No interpreter stands before it. */
  readonly isDirect: boolean;
  readonly isForClaudeCode: boolean;
  /** The other commands of its hook. */
  readonly others: readonly Command[];
}

const IN_PLUGIN = /^\$(?:\{(?:\w+_)?PLUGIN_ROOT\}|(?:\w+_)?PLUGIN_ROOT)\/([^$*?`]+)$/;

/** Every mapping of events: in the hooks files, and written out in a manifest or an entry. */
function eventMapsOf(plugin: Plugin, declarations: readonly Declaration[]): Value[] {
  if (declarations.length === 0) return [];
  return [
    ...partFilesOf(plugin, "hooks", HOOKS_FILE, declarations).flatMap((file) => file.field("hooks")?.value ?? []),
    ...declarations.flatMap(({ value }) => itemsOf(fieldOf(value, "hooks")?.value)),
  ];
}

export const hookScriptsOf = cachedView((plugin: Plugin): readonly HookScript[] => {
  const declarations = declarationsOf(plugin);
  const claudeCodeEvents = eventMapsOf(plugin, declarations.filter(isReadByClaudeCode));
  return eventMapsOf(plugin, declarations)
    .flatMap(hookHandlersIn)
    .flatMap(({ command, args }) => {
      if (!command) return [];
      const isForClaudeCode = claudeCodeEvents.some((events) => contains(events, command));
      const passage = withArguments(command, args);
      const { commands } = shellOf({ language: "shell", passage, origin: "hook", mode: "runs" });
      return commands.flatMap((each) => {
        const started = interpretedBy(each);
        if (started?.from !== "file") return [];
        const { file: word, isDirect } = started;
        const others = commands.filter((other) => other !== each);
        return { word, pathInPlugin: IN_PLUGIN.exec(word.text)?.[1], isDirect, isForClaudeCode, others };
      });
    });
});
