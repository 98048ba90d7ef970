import { entriesOf, joinPath, nameOf } from "@skillcheck/core";
import type { OpenedTarget } from "../target.js";
import { filesBelow, find, isCode, isMarkdown, textOf } from "./files.js";
import { stringsIn, valuesAt } from "./json-nodes.js";
import { filesOf, type Surroundings } from "./named-files.js";
import { plainFile, type PartFile } from "./part.js";
import type { Plugin } from "./plugins.js";

const CONFIGS = [
  "hooks/hooks.json",
  "hooks.json",
  ".mcp.json",
  "mcp.json",
  ".lsp.json",
  "settings.json",
  "settings.local.json",
];

const PROMPT_FOLDERS = ["commands", "agents", "output-styles"];

const CODE_FOLDERS = ["hooks", "bin", "workflows", ".opencode/plugin", ".opencode/plugins", ".pi/extensions"];

/** The keys under which a manifest gives the paths of configs, with the usual name of each. */
const CONFIG_KEYS = { hooks: "hooks.json", monitors: "hooks.json", mcpServers: ".mcp.json", lspServers: ".lsp.json" };

const PROMPT_KEYS = ["commands", "agents", "outputStyles", "rules", "contextFileName"];

const INSTALLER = /^(?:(?:pre|post)?install(?:er)?|setup|bootstrap)(?:[-_.][\w.-]+)?$/i;

/** A plugin's manifests, hooks, servers, commands and agents, at their usual places and where it declares them. */
export function componentsOf(around: Surroundings, { folder, declarations }: Plugin): PartFile[] {
  const { target } = around;
  const at = (path: string): string[] => filesOf(around, find(target, folder, path));
  const declaredAt = (key: string): string[] =>
    declarations.flatMap(({ node }) => valuesAt(node, key).flatMap(stringsIn)).flatMap(at);
  // A host loads every document in such a folder, whatever its name suggests.
  const promptsAt = (path: string): string[] => {
    const found = find(target, folder, path);
    return found?.isFolder ? filesBelow(target.tree, found.path, around.isForeign).filter(isMarkdown) : [];
  };
  const prompts = [
    ...PROMPT_FOLDERS.flatMap(promptsAt),
    ...PROMPT_FOLDERS.flatMap(at),
    ...PROMPT_KEYS.flatMap(declaredAt),
  ];
  // Without a manifest or a hooks file, `hooks` and `bin` may just as well be ordinary source folders.
  const isLoaded = declarations.length > 0 || at("hooks/hooks.json").length > 0;
  return [
    ...declarations.flatMap(({ file: path, text }): PartFile[] =>
      text === undefined ? [{ path }] : text === "" ? [] : [{ path, text, readAs: "plugin.json" }],
    ),
    ...CONFIGS.flatMap((config) => at(config).map((path) => ({ path, readAs: nameOf(config) }))),
    ...at("monitors/monitors.json").map((path) => ({ path, readAs: "hooks.json" })),
    ...Object.entries(CONFIG_KEYS).flatMap(([key, readAs]) =>
      declaredAt(key).map((path) => (isCode(path) ? { path } : { path, readAs })),
    ),
    ...prompts.map((path) => ({ path, isPrompt: isMarkdown(path) })),
    ...(isLoaded ? CODE_FOLDERS.flatMap(at).map(plainFile) : []),
  ];
}

export function installersIn({ target, root }: Surroundings): PartFile[] {
  const { tree } = target;
  const named = (folder: string, pattern: RegExp): string[] =>
    entriesOf(tree, folder)
      .filter(({ name, type }) => type !== "folder" && pattern.test(name))
      .map(({ name }) => joinPath(folder, name))
      .filter((path) => isCode(path) || /\.exe$|\/[^./]+$/.test(path));
  return [
    ...named(root, INSTALLER),
    ...named(joinPath(root, "scripts"), /^install\.\w+$/i),
    // Real Finder metadata was dropped when the archive was read. Any file still in __MACOSX is only disguised as that.
    ...filesBelow(tree, joinPath(root, "__MACOSX"), () => false).filter((path) => !isFinderData(target, path)),
  ].map(plainFile);
}

/** Whether a file is real Finder metadata, which remains when the target is a folder unpacked from a macOS archive. */
function isFinderData({ tree, kind }: OpenedTarget, path: string): boolean {
  return kind === "folder" && textOf(tree, path).startsWith("\0\x05\x16\x07\0\x02\0\0");
}
