import { joinPath } from "@skillcheck/core";
import type { Node } from "jsonc-parser";
import { skillPathsOf, type OpenedTarget } from "../target.js";
import { filesBelow, find, textOf } from "./files.js";
import { blanked, jsonOf, stringsIn, valuesAt } from "./json-nodes.js";
import type { Declaration } from "./part.js";

export interface Marketplace {
  readonly file: string;
  /** The folder that its entries' paths start from. */
  readonly folder: string;
  /** The entries whose source is a folder of the target. */
  readonly local: readonly (readonly [folder: string, entry: Declaration])[];
  /** The names of the other entries. */
  readonly elsewhere: readonly string[];
}

const MARKETPLACE =
  /^(.*?)\/(?:\.[\w-]+-plugin\/|\.plugin\/|\.github\/plugin\/|\.agents\/plugins\/)marketplace\.json$/i;

export function marketplacesIn(target: OpenedTarget): Marketplace[] {
  const skills = skillPathsOf(target);
  return filesBelow(target.tree, target.folder, (path) => skills.has(path)).flatMap(
    (file) => marketplaceAt(target, file) ?? [],
  );
}

/** Undefined where the file is not named as a marketplace is. */
export function marketplaceAt(target: OpenedTarget, file: string): Marketplace | undefined {
  const above = MARKETPLACE.exec(file)?.[1];
  if (above === undefined) return undefined;
  const folder = above || "/";
  const text = textOf(target.tree, file);
  const root = jsonOf(text);
  const [base = "."] = valuesAt(root, "metadata").flatMap((node) => valuesAt(node, "pluginRoot").flatMap(stringsIn));
  const entries = valuesAt(root, "plugins").flatMap((list) => list.children ?? []);

  const local = entries.flatMap((node) => {
    const hasCommands = ["hooks", "mcpServers", "lspServers"].some((key) => valuesAt(node, key).length > 0);
    const scanned = hasCommands
      ? blanked(
          text,
          entries.filter((other) => other !== node),
        )
      : "";
    return localPathsOf(node)
      .flatMap((path) => (base === "." ? [path] : [path, joinPath(base, path)]))
      .flatMap((path) => find(target, folder, path) ?? [])
      .filter(({ isFolder }) => isFolder)
      .map(({ path }) => [path, { file, node, text: scanned }] as const);
  });
  const found = new Set(local.map(([, { node }]) => node));
  const elsewhere = entries
    .filter((node) => !found.has(node))
    .map((node) => valuesAt(node, "name").flatMap(stringsIn)[0] ?? "");
  return { file, folder, local, elsewhere };
}

function localPathsOf(entry: Node): string[] {
  return valuesAt(entry, "source").flatMap((source) => {
    if (source.type === "string") return stringsIn(source);
    const isLocal = valuesAt(source, "source").some(({ value }) => value === "local");
    return isLocal ? valuesAt(source, "path").flatMap(stringsIn) : [];
  });
}
