import { dataOf, fieldOf, type PluginRoot, type Value } from "@skillcheck/core";
import * as v from "valibot";
import { itemsOf } from "../parts/declarations.js";
import { HOOK_GROUPS } from "./claude-code-schemas.js";
import { Refusal } from "./host.js";

/**
 * The "guards": hooks that can stop a tool. Claude Code skips any other faulty hook, but refuses a plugin with a faulty
 * guard.
 */
const GUARDS = new Set(["PreToolUse", "PermissionRequest"]);

export function refuseBrokenGuards(plugin: PluginRoot, declared: Value | undefined): void {
  const items = itemsOf(declared);
  for (const item of items) if (item.type === "mapping") checkEvents(item);
  for (const path of [
    "hooks/hooks.json",
    ...items.flatMap((item) => (item.type === "string" ? String(item.data) : [])),
  ]) {
    const { value, problems } = plugin.file(path)?.json ?? {};
    if (!value || problems?.length) continue;
    const events = fieldOf(value, "hooks")?.value;
    if (!events) refuseStrayGuards(value);
    else if (events.type === "mapping") checkEvents(events);
    else if (events.type !== "null") throw new Refusal('its plugin\'s "hooks" is not an object of events', events.at);
  }
}

function checkEvents(events: Value): void {
  for (const { key, value } of events.type === "mapping" ? events.fields : []) {
    if (!GUARDS.has(key)) refuseStrayGuards(value);
    else if (!v.is(HOOK_GROUPS, dataOf(value)))
      throw new Refusal(`its plugin's ${key} hooks have the wrong shape`, value.at);
  }
}

function refuseStrayGuards(value: Value): void {
  if (value.type === "list") value.items.forEach(refuseStrayGuards);
  for (const field of value.type === "mapping" ? value.fields : []) {
    if (GUARDS.has(field.key)) throw new Refusal(`its plugin's ${field.key} hooks are at the wrong depth`, field.keyAt);
    refuseStrayGuards(field.value);
  }
}
