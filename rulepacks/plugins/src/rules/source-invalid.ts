import {
  dataOf,
  definePluginRule,
  edit,
  fieldOf,
  listed,
  quote,
  relativePath,
  type Fix,
  type MarketplaceEntry,
  type Value,
} from "@skillcheck/core";
import { costOf, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith } from "../example-repository.js";
import { entrySiteOf, sitesIn } from "../sites.js";
import { MEASURED } from "../sources.js";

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
const AS_OBJECT = 'Write a path such as "./plugins/tides", or { "source": "github", "repo": "owner/name" }.';
const SEA = { "sea/.claude-plugin/plugin.json": '{ "name": "sea" }' };

export const sourceInvalid = definePluginRule({
  name: "source-invalid",
  severity: "error",
  summary: "Each entry's source is a path or an object that the marketplace's hosts take.",
  why: "A host cannot fetch a plugin from a source that it does not understand, and some refuse the whole marketplace for it.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    invalid: ({ fault, cost, help }: { fault: string; cost: Cost; help: string }) => wordingWithCost(fault, cost, help),
  },
  checkMarketplace({ marketplace, report }) {
    for (const entry of sitesIn(marketplace).length > 0 ? marketplace.entries : []) {
      const source = fieldOf(entry.value, "source")?.value;
      if (!source) continue;
      const fault = entry.path ? pathFaultOf(entry, entry.path.text) : shapeFaultOf(source);
      if (fault === undefined) continue;
      const folder = entry.plugin ? relativePath(marketplace.folder, entry.plugin.folder) : undefined;
      const pluginRoot = fieldOf(marketplace.manifest.field("metadata")?.value, "pluginRoot")?.passage?.text;
      const cost = costOf(entrySiteOf(entry), { fields: { source: dataOf(source) }, folder, pluginRoot });
      if (cost.hosts.length === 0) continue;
      const fix = pluginRoot === undefined && folder !== undefined ? plainPath(source, folder) : undefined;
      report("invalid", source, { fault, cost, help: entry.path ? AS_PATH : AS_OBJECT }, { fix });
    }
  },
  examples: {
    valid: [
      { title: "The marketplace's own folder", repository: marketplaceWith({ source: "." }) },
      { title: "Another repository", repository: marketplaceWith({ source: { source: "github", repo: "club/sea" } }) },
      {
        title: "A bare path, in a marketplace for Copilot",
        repository: {
          ...SEA,
          ".github/plugin/marketplace.json": '{ "plugins": [{ "name": "sea", "source": "sea" }] }',
        },
      },
    ],
    invalid: [
      {
        title: "A bare path",
        repository: { ...SEA, ...marketplaceWith({ source: "sea" }) },
        marks: '"sea"',
        says: "Claude Code and Codex",
        fixed: { repository: marketplaceWith({ source: "./sea" }) },
      },
      { title: "A path that climbs out", repository: marketplaceWith({ source: "../" }), marks: '"../"' },
      {
        title: "An address",
        repository: marketplaceWith({ source: "https://sea.example/a.git" }),
        marks: '"https://sea.example/a.git"',
      },
      {
        title: "An object of no kind",
        repository: {
          ".claude-plugin/marketplace.json": '{ "plugins": [{ "name": "sea", "source": { "type": "github" } }] }',
        },
        marks: '{ "type": "github" }',
      },
    ],
  },
});

/** What may be wrong with a local source. Whether it is depends on the hosts that read the marketplace. */
function pathFaultOf({ value, plugin }: MarketplaceEntry, path: string): string | undefined {
  const named = `The source ${quote(path)}`;
  if (/^[\w+.-]{2,}[:@]/.test(path)) return `${named} is an address, where a string must be a path.`;
  if (/^(?:[/~]|[a-z]:)/i.test(path)) return `${named} is an absolute path.`;
  if (path.includes("\\")) return `${named} has a backslash.`;
  if (path.split("/").includes("..")) return `${named} climbs with "..".`;
  if (path === "") return "The source is empty.";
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

function plainPath(source: Value, folder: string): Fix {
  const text = JSON.stringify(`./${folder}`);
  return { safety: "safe", title: `Change it to ${text}`, edits: [edit.replace(source, text)] };
}
