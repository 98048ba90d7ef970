import { addToGroup, ancestorsOf, entriesOf, isWithin, joinPath, nameOf, parentOf } from "@skillcheck/core";
import { contentFolderOf, skillPathsOf, type OpenedTarget } from "../target.js";
import { filesBelow, find, textOf } from "./files.js";
import { jsonOf, stringsIn, valuesAt } from "./json-nodes.js";
import { marketplaceAt } from "./marketplaces.js";
import type { Declaration } from "./part.js";

export interface Plugin {
  readonly folder: string;
  /** Empty for a folder that is only laid out as a plugin, which is enough for a host to load it. */
  readonly declarations: readonly Declaration[];
}

const MANIFEST = /^(.*?)\/(?:(?:\.[\w-]+-plugin\/|\.plugin\/|\.github\/plugin\/)?plugin|gemini-extension)\.json$/i;
const RUNS_BY_ITSELF = ["hooks/hooks.json", "hooks.json", ".mcp.json", ".lsp.json"];

/** The plugins in a target, outside its skills' folders. */
export function pluginsIn(target: OpenedTarget): Plugin[] {
  const { tree, folder: top, discovery } = target;
  const skills = skillPathsOf(target);
  const declared = new Map<string, Declaration[]>();
  const marketplaces = new Set<string>();
  function declare(folder: string, declaration: Declaration): void {
    // A skill's own scan reads its folder, but not the hooks that a marketplace's entry gives it.
    const isSkillsOwn = !declaration.text && ancestorsOf(folder).some((above) => skills.has(above));
    if (!isWithin(top, folder) || isSkillsOwn) return;
    addToGroup(declared, folder, declaration);
  }

  const around = new Set(discovery.sources.flatMap(({ folder }) => ancestorsOf(folder)));
  for (const file of filesBelow(tree, top, (path) => skills.has(path))) {
    const [manifestOf, marketplace] = [MANIFEST.exec(file)?.[1], marketplaceAt(target, file)];
    if (marketplace) {
      marketplaces.add(marketplace.folder);
      for (const [folder, entry] of marketplace.local) declare(folder, entry);
    } else if (manifestOf !== undefined) {
      const folder = manifestOf || "/";
      // A plugin that no skill is in and no marketplace lists may be a test's fixture.
      const isFixture = !around.has(folder) && /\/(?:tests?|fixtures?|testdata|__\w+__)\//.test(file.slice(top.length));
      if (!isFixture) declare(folder, { file, node: jsonOf(textOf(tree, file)) });
    }
  }
  // A plugin needs no manifest. With no skill to show what it is, its hooks do.
  const root = contentFolderOf(target);
  const isPlugin =
    target.installed?.isPlugin ?? (skills.size === 0 && find(target, root, "hooks/hooks.json") !== undefined);
  if (isPlugin && !declared.has(root)) declare(root, { file: root, node: undefined, text: "" });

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
