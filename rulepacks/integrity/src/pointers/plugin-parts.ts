import { cachedView, entriesOf, joinPath, nameOf, skillFileIn, type FileTree, type Skill } from "@skillcheck/core";
import { textAt } from "./surroundings.js";

/** A skill, command, agent or workflow of a plugin. */
export interface PluginPart {
  /** Those that its path and its frontmatter give it. */
  readonly names: readonly string[];
  readonly isHandInvoked: boolean;
}

const FOLDER_OF_PARTS = /^(?:commands|agents|workflows|output-styles)$/;
const MAX_DEPTH = 5;

const manifestsIn = cachedView((_tree: FileTree) => new Map<string, string>());
const partsIn = cachedView((_tree: FileTree) => new Map<string, readonly PluginPart[]>());

function manifestAt(tree: FileTree, root: string): string {
  const text =
    manifestsIn(tree).get(root) ??
    (textAt(tree, joinPath(root, ".claude-plugin/plugin.json")) ||
      textAt(tree, joinPath(root, ".codex-plugin/plugin.json")));
  manifestsIn(tree).set(root, text);
  return text;
}

/** The name that the skill's plugin puts before those of its parts. */
export function pluginNameOf({ pluginFolder, source }: Skill): string | undefined {
  if (pluginFolder === undefined) return undefined;
  try {
    const { name } = JSON.parse(manifestAt(source.tree, pluginFolder)) as { name?: unknown };
    return typeof name === "string" && /^[\w.-]+$/.test(name) ? name : undefined;
  } catch {
    return undefined;
  }
}

/** Read from the plugin's files, so the answer does not depend on which skills are being checked. */
export function pluginPartsOf({ pluginFolder, source: { tree } }: Skill): readonly PluginPart[] {
  if (pluginFolder === undefined) return [];
  const parts = partsIn(tree).get(pluginFolder) ?? search(tree, pluginFolder);
  partsIn(tree).set(pluginFolder, parts);
  return parts;
}

function search(tree: FileTree, root: string): PluginPart[] {
  const manifest = manifestAt(tree, root);
  function below(folder: string, depth: number, holdsParts: boolean): PluginPart[] {
    const main = skillFileIn(tree, folder);
    const own = main === undefined ? [] : [partAt(tree, joinPath(folder, main), nameOf(folder))];
    const inner = entriesOf(tree, folder).flatMap(({ name, type }) => {
      const path = joinPath(folder, name);
      const isListed = (): boolean => new RegExp(String.raw`/${name.replace(/\W/g, ".")}/?"`).test(manifest);
      if (type === "folder") {
        if (depth === MAX_DEPTH || name === "node_modules" || name === ".git") return [];
        return below(path, depth + 1, holdsParts || FOLDER_OF_PARTS.test(name) || (name !== "skills" && isListed()));
      }
      const isPart = type === "file" && name !== main && /\.(?:md|toml|js)$/.test(name) && (holdsParts || isListed());
      return isPart ? [partAt(tree, path, name.replace(/(?:\.agent)?\.\w+$/, ""))] : [];
    });
    return [...own, ...inner];
  }
  return below(root, 0, false);
}

function partAt(tree: FileTree, file: string, nameByPath: string): PluginPart {
  const frontmatter = /^---\s[^]*?\n---/.exec(textAt(tree, file))?.[0] ?? "";
  const declared = /^name: *["']?(?:[\w-]+:)*([\w.-]+)/m.exec(frontmatter)?.slice(1) ?? [];
  const isHandInvoked = /^disable-model-invocation: *["']?(?:true|yes|on|1)\b/im.test(frontmatter);
  return { names: [nameByPath, ...declared], isHandInvoked };
}
