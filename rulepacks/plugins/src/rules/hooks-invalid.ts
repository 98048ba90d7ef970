import { hookFaultsOf, type HookFault } from "@skillcheck/analysis";
import {
  contains,
  definePluginRule,
  fieldOf,
  groupBy,
  plural,
  type Field,
  type PluginFile,
  type Value,
} from "@skillcheck/core";
import { json, pluginWith } from "../example-repository.js";
import { claudeCode } from "../hosts/claude-code.js";
import { Refusal } from "../hosts/host.js";
import { installAlone } from "../hosts/installs.js";
import { declarationsOf, isForClaudeCode, isReadByClaudeCode, itemsOf, partFilesOf } from "../parts/declarations.js";
import { HOOKS_FILE } from "../parts/hooks.js";
import { MEASURED } from "../sources.js";

const STOP = { Stop: [{ hooks: [{ type: "command", command: "true" }] }] };
const withHooks = (content: unknown): ReturnType<typeof pluginWith> => pluginWith({}, { [HOOKS_FILE]: json(content) });

export const hooksInvalid = definePluginRule({
  name: "hooks-invalid",
  severity: "error",
  summary: "A plugin's hooks map events to groups, and each group lists complete handlers.",
  why: "Claude Code skips a hook of the wrong shape, so a guard is silently absent. For some shapes it loads nothing of the plugin. Events that are spelt as Copilot spells them are left alone. Hooks with the same fault make one finding, at the first.",
  help: 'Write { "hooks": { "EVENT": [{ "hooks": [{ "type": "command", "command": "…" }] }] } }.',
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  messages: {
    fault: ({ message, help, severity, isFatal, others }: HookFault & { isFatal: boolean; others: number }) => {
      const cost = severity ? "" : ` Claude Code ${isFatal ? "loads nothing of the plugin" : "does not run it"}.`;
      const more = others > 0 ? ` The same fault is in ${plural(others, "more place")}.` : "";
      return { message: `${message}${cost}${more}`, help, severity };
    },
    list: () =>
      "The hooks are a list, and must be an object that is keyed by event. Claude Code runs none of them, and may refuse the plugin.",
    bare: () => 'The events are not inside a "hooks" object, so Claude Code runs none of them.',
    wrapped: () => ({
      message: 'These events are inside a second "hooks" object, so Claude Code runs none of them.',
      help: 'In a manifest, put the events directly below "hooks".',
    }),
  },
  checkPlugin({ plugin, report }) {
    if (!isForClaudeCode(plugin)) return;
    const declarations = declarationsOf(plugin).filter(isReadByClaudeCode);
    const { outcome } = installAlone(plugin, claudeCode);
    const isFatal = ({ at }: HookFault): boolean => outcome instanceof Refusal && contains(outcome.at, at);
    const checkEvents = (hooks: Field, isSharedWithCopilot: boolean): void => {
      // Claude Code passes over a key such as "_comment", and over Copilot's events.
      const value = withKeys(isSharedWithCopilot ? /^[A-Z]/ : /^[a-z]/i, hooks.value);
      for (const alike of groupBy(hookFaultsOf({ ...hooks, value }), kindOf).values()) {
        const [first, ...others] = alike;
        report("fault", first.at, { ...first, isFatal: alike.some(isFatal), others: others.length });
      }
    };

    for (const file of partFilesOf(plugin, "hooks", HOOKS_FILE, declarations).filter(isJson)) {
      const [top, hooks] = [file.json.value, file.field("hooks")];
      const event = top?.type === "mapping" ? top.fields.find(isEvent) : undefined;
      if (top?.type === "list" && top.items.length > 0) report("list", file.at);
      else if (hooks?.value.type === "list") report("list", hooks.keyAt);
      else if (hooks) checkEvents(hooks, file.field("version") !== undefined);
      else if (event) report("bare", event.keyAt);
    }
    for (const hooks of declarations.flatMap(({ value }) => fieldOf(value, "hooks") ?? [])) {
      for (const value of itemsOf(hooks.value).filter(({ type }) => type === "mapping")) {
        const inner = fieldOf(value, "hooks");
        if (inner) report("wrapped", inner.keyAt);
        else checkEvents({ ...hooks, value }, false);
      }
    }
  },
  examples: {
    valid: [
      { title: "A hook in the usual file", repository: withHooks({ description: "Logs.", hooks: STOP }) },
      { title: "A hook in the manifest", repository: pluginWith({ hooks: STOP }) },
      {
        title: "The usual file, named again",
        repository: { ...withHooks({ hooks: STOP }), ...pluginWith({ hooks: `./${HOOKS_FILE}` }) },
      },
      {
        title: "Copilot's events",
        repository: withHooks({ version: 1, hooks: { sessionStart: [{ type: "command", bash: "true" }] } }),
      },
    ],
    invalid: [
      { title: "A list", repository: withHooks({ hooks: [{ event: "Stop", command: "true" }] }), marks: '"hooks"' },
      {
        title: "A guard with no group",
        repository: withHooks({ hooks: { PreToolUse: [{ command: "true" }] } }),
        marks: '"command"',
        says: "nothing of the plugin",
      },
      {
        title: "One fault below several events",
        repository: withHooks({ hooks: { Stop: [{ command: "true" }], SessionEnd: [{ type: "command" }] } }),
        marks: '"command"',
        says: "1 more place",
      },
      { title: "Events at the top", repository: withHooks(STOP), marks: '"Stop"' },
      { title: "A file's shape in the manifest", repository: pluginWith({ hooks: { hooks: STOP } }), marks: '"hooks"' },
      {
        title: "A handler with no group",
        repository: withHooks({ hooks: { Stop: [{ type: "command", command: "true" }] } }),
        marks: '"type"',
        says: "Claude Code",
      },
    ],
  },
});

const isJson = (file: PluginFile): boolean => file.json.problems.length === 0;
/** The same for a fault that is repeated below several events. */
const kindOf = ({ message }: HookFault): string => message.replace(/ of "\w+"/, "");
const isEvent = ({ key }: Field): boolean => /^[A-Z]/.test(key);

function withKeys(pattern: RegExp, events: Value): Value {
  return events.type === "mapping"
    ? { ...events, fields: events.fields.filter(({ key }) => pattern.test(key)) }
    : events;
}
