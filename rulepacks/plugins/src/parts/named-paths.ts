import { fieldOf, type Marketplace, type Plugin, type PluginRoot, type ScalarValue } from "@skillcheck/core";
import { entrySiteOf, legibleEntriesOf, sitesOf, type Site } from "../sites.js";
import { itemsOf } from "./declarations.js";

const KEYS = ["skills", "commands", "agents", "hooks", "mcpServers", "lspServers", "outputStyles", "apps"];

/** A path by which a manifest or an entry names a part of its plugin. */
export interface NamedPath {
  readonly site: Site;
  readonly plugin: PluginRoot | undefined;
  /** Such as "skills". */
  readonly key: string;
  readonly value: ScalarValue;
  readonly path: string;
}

function pathsAt(site: Site, plugin: PluginRoot | undefined): NamedPath[] {
  return KEYS.flatMap((key) =>
    itemsOf(fieldOf(site.value, key)?.value).flatMap((value) =>
      value.type === "string" && !/^https?:/.test(value.passage.text)
        ? { site, plugin, key, value, path: value.passage.text }
        : [],
    ),
  );
}

export const pathsOfPlugin = (plugin: Plugin): NamedPath[] => sitesOf(plugin).flatMap((site) => pathsAt(site, plugin));

export const pathsOfEntries = (marketplace: Marketplace): NamedPath[] =>
  legibleEntriesOf(marketplace).flatMap((entry) => pathsAt(entrySiteOf(entry), entry.plugin));

/** What is wrong with the way in which a path is written, as a clause. */
export function formFaultOf(path: string): string | undefined {
  if (path.includes("\\")) return "has a backslash";
  if (path.startsWith("$")) return "starts with a variable, which is not filled in here";
  if (/^(?:[/~]|[a-z]:)/i.test(path)) return "is an absolute path";
  if (/^(?:\.\/)*\.\.(?:\/|$)/.test(path)) return "climbs out of the plugin";
  return path === "." || path.startsWith("./") ? undefined : 'does not start with "./"';
}
