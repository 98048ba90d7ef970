import { textAt } from "@skillcheck/analysis";
import {
  cachedView,
  entriesOf,
  joinPath,
  nameOf,
  pluginAt,
  skillFileIn,
  type FileTree,
  type Plugin,
  type Skill,
} from "@skillcheck/core";

/** A skill, command, agent or workflow of a plugin. */
export interface PluginPart {
  /** Those that its path and its frontmatter give it. */
  readonly names: readonly string[];
  readonly isHandInvoked: boolean;
}

const FOLDER_OF_PARTS = /^(?:commands|agents|workflows|output-styles)$/;
const MAX_DEPTH = 5;

const manifestAt = (tree: FileTree, root: string): string =>
  textAt(tree, joinPath(root, ".claude-plugin/plugin.json")) ||
  textAt(tree, joinPath(root, ".codex-plugin/plugin.json"));

const nameOfPlugin = cachedView(({ tree, folder }: Plugin): string | undefined => {
  try {
    const { name } = JSON.parse(manifestAt(tree, folder)) as { name?: unknown };
    return typeof name === "string" && /^[\w.-]+$/.test(name) ? name : undefined;
  } catch {
    return undefined;
  }
});

const partsOfPlugin = cachedView(({ tree, folder }: Plugin) => search(tree, folder));

/** The name that the skill's plugin puts before those of its parts. */
export function pluginNameOf({ pluginFolder, source: { tree } }: Skill): string | undefined {
  return pluginFolder === undefined ? undefined : nameOfPlugin(pluginAt(tree, pluginFolder));
}

/** Read from the plugin's files, so the answer does not depend on which skills are being checked. */
export function pluginPartsOf({ pluginFolder, source: { tree } }: Skill): readonly PluginPart[] {
  return pluginFolder === undefined ? [] : partsOfPlugin(pluginAt(tree, pluginFolder));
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
