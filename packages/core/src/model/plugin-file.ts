import type { FileTree } from "../files/file-tree.js";
import { cachedView } from "./cached-view.js";
import { fieldOf, type Field } from "./fields.js";
import { readFrontmatter, type Frontmatter } from "./frontmatter.js";
import { readJson, type JsonReading } from "./json.js";
import { SkillFile } from "./skill-file.js";
import type { MarkdownParser } from "./markdown.js";

/**
 * A file of a plugin or a marketplace, such as a manifest, hooks or an agent. Its `path`, and the `file` of each place
 * in it, is its whole path in the tree, so that a rule can follow a marketplace into a plugin and report there.
 */
export class PluginFile extends SkillFile {
  #json?: JsonReading;
  #frontmatter?: Frontmatter;

  get json(): JsonReading {
    return (this.#json ??= readJson(this.passage));
  }

  /** A top-level field of its JSON. */
  field(key: string): Field | undefined {
    return fieldOf(this.json.value, key);
  }

  get frontmatter(): Frontmatter {
    return (this.#frontmatter ??= readFrontmatter(this.passage));
  }
}

/** The files that have been asked for in a tree, and the parser of the run that is looking at them. */
export const pluginFilesOf = cachedView(
  (_tree: FileTree): { readonly opened: Map<string, PluginFile>; parser?: MarkdownParser } => ({ opened: new Map() }),
);

export function pluginFileAt(tree: FileTree, path: string): PluginFile {
  const files = pluginFilesOf(tree);
  const parser: MarkdownParser = (...given) => {
    if (!files.parser) throw new Error("a plugin's Markdown can be parsed only in a plugin rule");
    return files.parser(...given);
  };
  const file = files.opened.get(path) ?? new PluginFile(tree, "", path, parser);
  files.opened.set(path, file);
  return file;
}
