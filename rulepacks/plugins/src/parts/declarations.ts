import {
  cachedView,
  fieldOf,
  type MarketplaceEntry,
  type Plugin,
  type PluginFile,
  type ScalarValue,
  type Value,
} from "@skillcheck/core";

/** A manifest or a marketplace's entry. Either may name a plugin's parts. */
export interface Declaration {
  readonly value: Value | undefined;
  /** Where its file is, such as ".claude-plugin/plugin.json". */
  readonly location: string;
  readonly entry?: MarketplaceEntry;
}

export const declarationsOf = cachedView((plugin: Plugin): readonly Declaration[] => [
  ...[...plugin.manifests].map(([location, file]) => ({ value: file.json.value, location })),
  ...plugin.listings.map((entry) => ({ value: entry.value, location: entry.marketplace.location, entry })),
]);

export const isReadByClaudeCode = ({ location }: Pick<Declaration, "location">): boolean =>
  location.startsWith(".claude-plugin/");

export const isForClaudeCode = (plugin: Plugin): boolean => declarationsOf(plugin).some(isReadByClaudeCode);

/** A list's items, or the value itself. */
export const itemsOf = (value: Value | undefined): readonly Value[] =>
  value?.type === "list" ? value.items : value ? [value] : [];

/** The paths that a declaration gives for one kind of part, such as "skills". */
export function pathsUnder({ value }: Declaration, key: string): ScalarValue[] {
  return itemsOf(fieldOf(value, key)?.value).filter((item): item is ScalarValue => item.type === "string");
}

/** The plugin's own files among some paths, each once. */
export function filesAt(plugin: Plugin, paths: readonly string[]): PluginFile[] {
  const inside = paths.filter((path) => plugin.resolve(path).isInsideSkill);
  return [...new Set(inside.flatMap((path) => plugin.file(path) ?? []))];
}

/** The file at a part's usual path, and those that the declarations name for it. */
export function partFilesOf(
  plugin: Plugin,
  key: string,
  usual: string,
  declarations: readonly Declaration[] = declarationsOf(plugin),
): PluginFile[] {
  const named = declarations.flatMap((declaration) => pathsUnder(declaration, key));
  return filesAt(plugin, [usual, ...named.map(({ passage }) => passage.text)]);
}
