import { joinPath, nameOf, parentOf } from "@skillcheck/core";
import { find, isCode, isMarkdown, textOf } from "./files.js";
import { filesNamedBy, filesOf, type Surroundings } from "./named-files.js";
import { usedPartOf } from "./package-scripts.js";
import { plainFile, type PartFile } from "./part.js";

/** The seeds, and every file that they name, directly or through other files. */
export function withNamedFiles(
  around: Surroundings,
  seeds: readonly PartFile[],
  isWanted: (path: string) => boolean,
  isInstalled: boolean,
): PartFile[] {
  const { target, root } = around;
  const files = new Map<string, PartFile>();
  const callers: string[] = [];
  const keyOf = ({ path, text = "" }: PartFile): string => `${path}\0${text}`;
  const pending: PartFile[] = [];
  const manifests = new Set(isInstalled ? [joinPath(root, "package.json")] : []);
  function add(file: PartFile): void {
    if (nameOf(file.path) === "package.json") manifests.add(file.path);
    else if (!files.has(keyOf(file)) && isWanted(file.path)) {
      files.set(keyOf(file), file);
      pending.push(file);
    }
  }
  const follow = (path: string, text: string): void => filesNamedBy(around, path, text).map(plainFile).forEach(add);

  seeds.forEach(add);
  do {
    for (let file = pending.pop(); file; file = pending.pop()) {
      const text = file.text ?? textOf(target.tree, file.path);
      if (!isMarkdown(file.path)) callers.push(...(file.readAs ? [text] : text.split("\n")));
      // The paths in a plugin.json are among the seeds already. It is followed only if it has a command, which may name
      // more.
      if (nameOf(file.path) !== "plugin.json" || /"command"/.test(text)) follow(file.path, text);
      if (isCode(file.path) && parentOf(file.path) !== root)
        manifests.add(joinPath(parentOf(file.path), "package.json"));
    }
    for (const path of [...manifests].filter(isWanted)) {
      const used = usedPartOf(textOf(target.tree, path), callers);
      if (!used) continue;
      files.set(path, { path, text: used.text });
      follow(path, used.scripts);
      filesOf(around, find(target, parentOf(path), ".npmrc"))
        .map(plainFile)
        .forEach(add);
    }
  } while (pending.length > 0);
  return [...files.values()];
}
