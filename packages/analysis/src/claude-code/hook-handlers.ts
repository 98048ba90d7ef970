import { cachedView, fieldOf, isScalar, type Passage, type Place, type Skill, type Value } from "@skillcheck/core";

/** Something that a skill's `hooks` field runs, calls or asks when an event comes. */
export interface HookHandler {
  /** As written, such as "PreToolUse". */
  readonly event: string;
  /** As written: "command", "http", "mcp_tool", "prompt" or "agent". Empty where it is not given. */
  readonly type: string;
  readonly at: Place;
  readonly command: Passage | undefined;
  /** What `command` is given. */
  readonly args: readonly Passage[];
  readonly url: Passage | undefined;
  readonly prompt: Passage | undefined;
}

const HANDLER_KEYS = ["type", "command", "url", "prompt"];

/** The handlers of the `hooks` field. One that is nested wrongly is given too, since a host may be lenient. */
export const hookHandlersOf = cachedView((skill: Skill): readonly HookHandler[] =>
  hookHandlersIn(skill.field("hooks")?.value),
);

/** The handlers in a mapping of events. */
export function hookHandlersIn(events: Value | undefined): HookHandler[] {
  return events?.type === "mapping" ? events.fields.flatMap(({ key, value }) => handlersIn(value, key)) : [];
}

function handlersIn(value: Value | undefined, event: string): HookHandler[] {
  if (value?.type === "list") return value.items.flatMap((item) => handlersIn(item, event));
  if (value?.type !== "mapping") return [];
  const nested = handlersIn(fieldOf(value, "hooks")?.value, event);
  if (!HANDLER_KEYS.some((key) => fieldOf(value, key))) return nested;

  const passageOf = (key: string): Passage | undefined => fieldOf(value, key)?.passage;
  const args = fieldOf(value, "args")?.value;
  const handler: HookHandler = {
    event,
    type: passageOf("type")?.text ?? "",
    at: value.at,
    command: passageOf("command"),
    args: args?.type === "list" ? args.items.filter(isScalar).map(({ passage }) => passage) : [],
    url: passageOf("url"),
    prompt: passageOf("prompt"),
  };
  return [handler, ...nested];
}
