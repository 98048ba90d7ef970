import { fieldOf, listed, nearMiss, quote, TYPE_NAMES, type Field, type Placed, type Value } from "@skillcheck/core";
import { HANDLER_NEEDS, HOOK_EVENTS, TOOL_EVENTS, UNMATCHED_EVENTS } from "./hook-shapes.js";

export interface HookFault {
  readonly at: Placed;
  readonly message: string;
  readonly help?: string;
  readonly severity?: "warning";
}

const HANDLER_TYPES = listed([...HANDLER_NEEDS.keys()], "or");

/** What keeps a `hooks` field, of a skill or a plugin, from working. A value of the wrong shape is reported once, and not searched further. */
export function hookFaultsOf(hooks: Field): HookFault[] {
  if (hooks.value.type !== "mapping") return [wrongShape(hooks, "a mapping of events")];
  return hooks.value.fields.flatMap((event) => [...nameFaults(event), ...eventFaults(event)]);
}

function wrongShape(field: Field, wanted: string): HookFault {
  return { at: field.keyAt, message: `${quote(field.key)} is ${TYPE_NAMES[field.value.type]}, and must be ${wanted}.` };
}

/** A mapping's first key, which keeps a finding on one line. */
function headOf(value: Value): Placed {
  return (value.type === "mapping" && value.fields[0]?.keyAt) || value;
}

function nameFaults({ key, keyAt }: Field): HookFault[] {
  const meant = HOOK_EVENTS.includes(key) ? undefined : nearMiss(key, HOOK_EVENTS);
  if (meant === undefined) return [];
  const message = `${quote(key)} is not a hook event, so its handlers never run.`;
  return [{ at: keyAt, message, help: `Did you mean ${meant}?`, severity: "warning" }];
}

function eventFaults(event: Field): HookFault[] {
  if (event.value.type !== "list") return [wrongShape(event, "a list of groups")];
  return event.value.items.flatMap((group): HookFault[] => {
    const handlers = fieldOf(group, "hooks");
    if (!handlers) return [{ at: headOf(group), message: `This group of ${quote(event.key)} has no hooks list.` }];
    if (handlers.value.type !== "list") return [wrongShape(handlers, "a list of handlers")];
    return [
      ...matcherFaults(fieldOf(group, "matcher"), event.key),
      ...handlers.value.items.flatMap((handler) => handlerFaults(handler, event.key)),
    ];
  });
}

function matcherFaults(matcher: Field | undefined, event: string): HookFault[] {
  if (!matcher) return [];
  const help = 'Write names as "Edit|Write", or one regular expression.';
  if (!matcher.passage) return [{ ...wrongShape(matcher, "a string"), help }];
  const { text } = matcher.passage;
  if (text === "*" || UNMATCHED_EVENTS.includes(event) || isRegExp(text)) return [];
  const message = `The matcher ${quote(text)} is not a valid regular expression.`;
  const [flags] = /^\(\?[a-z]+\)/.exec(text) ?? [];
  return [
    {
      at: matcher.value,
      message,
      help: flags
        ? `JavaScript takes no ${quote(flags)}. Remove it, and write each name in its own case, such as Bash.`
        : help,
    },
  ];
}

function isRegExp(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

function handlerFaults(handler: Value, event: string): HookFault[] {
  const type = fieldOf(handler, "type");
  const help = `A handler's type is ${HANDLER_TYPES}.`;
  if (!type) return [{ at: headOf(handler), message: "This handler has no type.", help }];
  const name = type.passage?.text ?? type.value.source;
  const needs = HANDLER_NEEDS.get(name);
  if (!needs)
    return [
      { at: type.value.source === "" ? type : type.value, message: `${quote(name)} is not a type of handler.`, help },
    ];

  const faults: HookFault[] = [];
  const lacking = listed(needs.filter((key) => !fieldOf(handler, key)?.passage?.text));
  if (lacking)
    faults.push({ at: type, message: `This handler lacks its ${lacking}.`, help: `Give ${lacking} as text.` });
  const timeout = fieldOf(handler, "timeout");
  if (timeout && timeout.value.type !== "number") {
    faults.push({ ...wrongShape(timeout, "a number"), help: "Give the seconds, with no unit and no quotes." });
  }
  const condition = fieldOf(handler, "if");
  if (condition && HOOK_EVENTS.includes(event) && !TOOL_EVENTS.includes(event)) {
    const message = `A handler with "if" never runs on ${event}.`;
    faults.push({ at: condition.keyAt, message, help: "Remove it: it is for tool events.", severity: "warning" });
  }
  return faults;
}
