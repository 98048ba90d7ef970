import { ancestorsOf, entriesOf, isWithin, joinPath, nameOf, parentOf } from "@skillcheck/core";
import type { Node } from "jsonc-parser";
import { skillPathsOf, type OpenedTarget } from "../target.js";
import { blanked, filesBelow, find, jsonOf, stringsIn, textOf, valuesAt } from "./files.js";

/** A manifest, or a marketplace's entry, that declares a plugin. */
export interface Declaration {
  readonly file: string;
  readonly node: Node | undefined;
  /** For an entry, the marketplace without the other entries. Empty where the entry gives no hook or server. */
  readonly text?: string;
}

export interface Plugin {
  readonly folder: string;
  /** Empty for a folder that is only laid out as a plugin, which is enough for a host to load it. */
  readonly declarations: readonly Declaration[];
}

const MANIFEST = /^(.*?)\/(?:(?:\.[\w-]+-plugin\/|\.plugin\/|\.github\/plugin\/)?plugin|gemini-extension)\.json$/i;
const MARKETPLACE =
  /^(.*?)\/(?:\.[\w-]+-plugin\/|\.plugin\/|\.github\/plugin\/|\.agents\/plugins\/)marketplace\.json$/i;
const RUNS_BY_ITSELF = ["hooks/hooks.json", "hooks.json", ".mcp.json", ".lsp.json"];

/** The plugins in a target, outside its skills' folders. */
export function pluginsIn(target: OpenedTarget): Plugin[] {
  const { tree, folder: top, discovery } = target;
  const skills = skillPathsOf(target);
  const declared = new Map<string, Declaration[]>();
  const marketplaces = new Set<string>();
  function declare(folder: string, declaration: Declaration): void {
    if (!isWithin(top, folder) || ancestorsOf(folder).some((above) => skills.has(above))) return;
    declared.set(folder, [...(declared.get(folder) ?? []), declaration]);
  }

  const around = new Set(discovery.sources.flatMap(({ folder }) => ancestorsOf(folder)));
  for (const file of filesBelow(tree, top, (path) => skills.has(path))) {
    const [manifestOf, marketplaceOf] = [MANIFEST.exec(file)?.[1], MARKETPLACE.exec(file)?.[1]];
    if (marketplaceOf !== undefined) {
      marketplaces.add(marketplaceOf || "/");
      for (const [source, entry] of localEntriesOf(file, textOf(tree, file))) {
        const found = find(target, marketplaceOf || "/", source);
        if (found?.isFolder) declare(found.path, entry);
      }
    } else if (manifestOf !== undefined) {
      const folder = manifestOf || "/";
      // A plugin that no skill is in and no marketplace lists may be a test's fixture.
      const isFixture = !around.has(folder) && /\/(?:tests?|fixtures?|testdata|__\w+__)\//.test(file.slice(top.length));
      if (!isFixture) declare(folder, { file, node: jsonOf(textOf(tree, file)) });
    }
  }
  if (target.installed?.isPlugin && !declared.has(top)) declare(top, { file: top, node: undefined, text: "" });

  function isLaidOutAsPlugin(folder: string): boolean {
    const has = (path: string): boolean => find(target, folder, path) !== undefined;
    if (RUNS_BY_ITSELF.some(has)) return true;
    const hasSkillsFolder = entriesOf(tree, folder).some(({ name }) => name === "skills");
    return nameOf(folder) === ".claude" || (hasSkillsFolder && !marketplaces.has(folder));
  }
  const undeclared = foldersAboveSkills(target).filter((folder) => !declared.has(folder) && isLaidOutAsPlugin(folder));
  const all = [
    ...[...declared].map(([folder, declarations]) => ({ folder, declarations })),
    ...undeclared.map((folder) => ({ folder, declarations: [] })),
  ];
  // A host may copy a whole repository to install one of its plugins.
  return all.filter(({ folder, declarations }) => !target.installed || folder === top || declarations.length === 0);
}

/** The target's folders that hold a skill and are in none. */
export function foldersAboveSkills(target: OpenedTarget): string[] {
  const skills = skillPathsOf(target);
  return [...new Set([...skills].flatMap((path) => ancestorsOf(parentOf(path))))].filter(
    (folder) => isWithin(target.folder, folder) && !ancestorsOf(folder).some((above) => skills.has(above)),
  );
}

/** A marketplace's entries whose source is a folder, each with that folder's path. */
function localEntriesOf(file: string, text: string): [source: string, entry: Declaration][] {
  const root = jsonOf(text);
  const [base = "."] = valuesAt(root, "metadata").flatMap((node) => valuesAt(node, "pluginRoot").flatMap(stringsIn));
  const entries = valuesAt(root, "plugins").flatMap((list) => list.children ?? []);
  return entries.flatMap((node) => {
    const paths = valuesAt(node, "source").flatMap((source) => {
      if (source.type === "string") return stringsIn(source);
      const isLocal = valuesAt(source, "source").some(({ value }) => value === "local");
      return isLocal ? valuesAt(source, "path").flatMap(stringsIn) : [];
    });
    const hasCommands = ["hooks", "mcpServers", "lspServers"].some((key) => valuesAt(node, key).length > 0);
    const entry = {
      file,
      node,
      text: hasCommands
        ? blanked(
            text,
            entries.filter((other) => other !== node),
          )
        : "",
    };
    return paths
      .flatMap((path) => (base === "." ? [path] : [path, joinPath(base, path)]))
      .map((path): [string, Declaration] => [path, entry]);
  });
}

/** Whether someone who installs the plugin gets the skill at `path`, rather than by installing a plugin inside it. */
export function brings(plugin: Plugin, path: string, plugins: readonly Plugin[]): boolean {
  if (!isWithin(plugin.folder, path)) return false;
  const listed = plugin.declarations.flatMap(({ node }) => valuesAt(node, "skills").flatMap(stringsIn));
  if (["skills", ...listed].some((folder) => isWithin(joinPath(plugin.folder, folder), path))) return true;
  return !plugins.some(
    ({ folder, declarations }) =>
      declarations.length > 0 && folder.length > plugin.folder.length && isWithin(folder, path),
  );
}
