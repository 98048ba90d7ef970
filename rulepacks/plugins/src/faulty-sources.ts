import { cachedView, dataOf, fieldOf, groupBy, listed, quote, relativePath } from "@skillcheck/core";
import type { Marketplace, MarketplaceEntry, Value } from "@skillcheck/core";
import { costOf, type Cost } from "./cost.js";
import { entrySiteOf, legibleEntriesOf, writtenRootOf } from "./sites.js";

/** The key that each kind of source must have beside `source`. */
const KINDS = new Map([
  ["github", ["repo"]],
  ["url", ["url"]],
  ["git-subdir", ["url", "path"]],
  ["npm", ["package"]],
  ["pip", ["package"]],
  ["archive", ["url"]],
  ["local", ["path"]],
]);
const AS_PATH = 'Write a path from the folder above .claude-plugin, such as "./plugins/tides".';
const WITHOUT_ROOT = 'Remove "pluginRoot", and write each path in full, such as "./plugins/tides".';
const AS_OBJECT = 'Write a path such as "./plugins/tides", or { "source": "github", "repo": "owner/name" }.';

export interface FaultySource {
  readonly source: Value;
  readonly fault: string;
  readonly cost: Cost;
  readonly help: string;
  /** The JSON to write in its place, where the plugin's folder is known. */
  readonly mended: string | undefined;
  /** The same for sources that one finding can stand for. */
  readonly kind: string;
}

/** The sources that a marketplace's hosts do not take, grouped by their fault. */
export const faultySourcesOf = cachedView((marketplace: Marketplace): [FaultySource, ...FaultySource[]][] => {
  const faulty = legibleEntriesOf(marketplace).flatMap((entry) => faultySourceOf(entry, marketplace) ?? []);
  return [...groupBy(faulty, ({ kind }) => kind).values()];
});

function faultySourceOf(entry: MarketplaceEntry, marketplace: Marketplace): FaultySource | undefined {
  const source = fieldOf(entry.value, "source")?.value;
  if (!source) return undefined;
  const pluginRoot = writtenRootOf(marketplace);
  const belowRoot = folderBelowRoot(entry, pluginRoot);
  const fault = entry.path ? pathFaultOf(entry, entry.path.text, belowRoot) : shapeFaultOf(source);
  if (fault === undefined) return undefined;
  const folder = entry.plugin ? relativePath(marketplace.folder, entry.plugin.folder) : belowRoot;
  const cost = costOf(entrySiteOf(entry), { fields: { source: dataOf(source) }, folder, pluginRoot });
  if (cost.hosts.length === 0) return undefined;
  const mended = pluginRoot === undefined && folder !== undefined ? JSON.stringify(`./${folder}`) : undefined;
  const faultOfAnyPath = entry.path ? fault.replace(quote(entry.path.text), "") : fault;
  const kind = JSON.stringify([faultOfAnyPath, cost, mended === undefined]);
  const help = belowRoot === undefined ? (entry.path ? AS_PATH : AS_OBJECT) : WITHOUT_ROOT;
  return { source, fault, cost, help, mended, kind };
}

/** The folder that a source names only once `pluginRoot` is put before it, which not every host does. */
function folderBelowRoot(
  { marketplace, path, plugin }: MarketplaceEntry,
  pluginRoot: string | undefined,
): string | undefined {
  if (!path || plugin || pluginRoot === undefined) return undefined;
  const found = marketplace.resolve(`${pluginRoot}/${path.text}`);
  return found.status === "found" && found.isFolder ? found.path : undefined;
}

/** What may be wrong with a local source. Whether it is depends on the hosts that read the marketplace. */
function pathFaultOf(
  { value, plugin }: MarketplaceEntry,
  path: string,
  belowRoot: string | undefined,
): string | undefined {
  const named = `The source ${quote(path)}`;
  if (/^[\w+.-]{2,}[:@]/.test(path)) return `${named} is an address, where a string must be a path.`;
  if (/^(?:[/~]|[a-z]:)/i.test(path)) return `${named} is an absolute path.`;
  if (path.includes("\\")) return `${named} has a backslash.`;
  if (path.split("/").includes("..")) return `${named} climbs with "..".`;
  if (path === "") return "The source is empty.";
  if (belowRoot !== undefined) return `${named} is there only below "pluginRoot".`;
  // A folder that is not there is another rule's finding.
  if (!plugin) return undefined;
  if (fieldOf(value, "source")?.value.type === "mapping")
    return 'A source of the kind "local" is for Codex alone, and needs a path that starts with "./".';
  if (path !== "." && !path.startsWith("./")) return `${named} does not start with "./".`;
  return /\/\.(?:\/|$)/.test(path) ? `${named} has a step that is ".".` : undefined;
}

function shapeFaultOf(source: Value): string | undefined {
  if (source.type !== "mapping") return "The source is neither a string nor an object.";
  const kind = fieldOf(source, "source")?.passage?.text;
  const needed = KINDS.get(kind ?? "");
  if (kind === undefined) return 'This source object has no "source" that names its type.';
  if (!needed) return `${quote(kind)} is no type of source. There are ${listed([...KINDS.keys()])}.`;
  const lacking = needed.filter((key) => !fieldOf(source, key)?.passage?.text);
  return lacking.length > 0
    ? `A source of the type ${quote(kind)} needs ${listed(lacking.map((key) => `"${key}"`))}.`
    : undefined;
}
