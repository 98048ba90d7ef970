import type { ResolvedConfig } from "../config/resolve-config.js";
import type { PluginSource } from "../discovery/plugin-folders.js";
import { checkPlugins } from "../engine/check-plugins.js";
import type { Finding } from "../engine/result.js";
import type { FileTree } from "../files/file-tree.js";
import { overlayTree } from "../files/overlay-tree.js";
import { isWithin } from "../files/paths.js";
import type { MarkdownParser } from "../model/markdown.js";
import { pluginFilesOf } from "../model/plugin-file.js";
import { settle, type Settled, type Texts } from "./settle.js";
import { readStored, type StoredFile } from "./stored-files.js";

/** Applies the fixes of one tree's plugins. They are settled together, since a fix in one can bear on another. */
export function settlePlugins(
  tree: FileTree,
  plugins: readonly PluginSource[],
  { config, parser, isTaken }: { config: ResolvedConfig; parser: MarkdownParser; isTaken: (it: Finding) => boolean },
): { state: Settled; storedFile: (file: string) => StoredFile } {
  const paths = new Map<string, string>();
  const stored = new Map<string, StoredFile>();

  function check(texts: Texts): { findings: Finding[] } {
    const trial = overlayTree(tree, new Map([...texts].map(([file, text]) => [paths.get(file) ?? file, text])));
    const findings = checkPlugins(
      plugins.map((plugin) => ({ ...plugin, tree: trial })),
      config,
      parser,
    );
    for (const path of pluginFilesOf(trial).opened.keys()) paths.set(tree.display(path), path);
    return { findings };
  }

  function storedFile(file: string): StoredFile {
    const path = paths.get(file);
    const real = path === undefined ? undefined : tree.realPath(path);
    const isOwn = real !== undefined && plugins.some(({ folder }) => isWithin(tree.realPath(folder) ?? folder, real));
    const found =
      stored.get(file) ?? (path && isOwn ? readStored(tree, path) : { refusal: "the file is in no plugin" });
    stored.set(file, found);
    return found;
  }

  const settling = settle({ texts: new Map(), result: check(new Map()), fixed: [] }, storedFile, isTaken);
  let step = settling.next();
  while (!step.done) step = settling.next(check(step.value));
  return { state: step.value, storedFile };
}
