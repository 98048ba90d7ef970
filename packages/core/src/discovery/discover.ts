import { messageOf } from "../errors.js";
import { entriesOf, peek, type FileTree, type RefusedEntry, type TreeEntry } from "../files/file-tree.js";
import { isWithin, joinPath, nameOf, parentOf } from "../files/paths.js";
import { LIMITS } from "../limits.js";
import { quote } from "../text/phrasing.js";
import { isHostSkillsFolder, isMarkdownName, NEVER_SEARCHED, singleFileLayout, skillFileIn } from "./conventions.js";
import { withoutMirrors } from "./links.js";
import { pluginFolderAt, pluginOfCommand, type PluginSource } from "./plugin-folders.js";
import { mainPathOf, SKILL_FILE, type Ignores, type Layout, type Scope, type SkillSource } from "./skill-source.js";

export interface SearchRoot {
  readonly folder: string;
  readonly scope?: Scope;
  readonly ignores?: Ignores;
  /** The real folder inside which the skills' links are read. A repository below it bounds its own skills' links. */
  readonly linkBoundary?: string;
}

export interface UnreadFolder {
  /** As reports name it. */
  readonly path: string;
  readonly cause: string;
  /** It is a host's settings file, which may name skills. */
  readonly isFile?: boolean;
}

/** What there is to check. */
export interface Discovery {
  readonly sources: readonly SkillSource[];
  /** Folders that could not be searched, and so may hide skills. */
  readonly unread?: readonly UnreadFolder[];
  /** Skills that collection rules see as neighbours, but that are not reported on. */
  readonly neighbours?: readonly SkillSource[];
  /** The folders of plugins and marketplaces. */
  readonly plugins?: readonly PluginSource[];
  /** The main files that the ignore rules kept from the search, and the folders, which may hold skills. */
  readonly ignored?: readonly { readonly path: string; readonly isFolder: boolean }[];
}

/** Finds every skill, command, plugin and marketplace below the roots. One that several paths lead to is found once. */
export function discover(tree: FileTree, roots: readonly SearchRoot[] = [{ folder: "/" }]): Discovery {
  const sources: SkillSource[] = [];
  const unread: UnreadFolder[] = [];
  const plugins: PluginSource[] = [];
  const ignored: { path: string; isFolder: boolean }[] = [];
  const visited = new Set<string>();
  const links: SearchRoot[] = [];
  const skillsFolderChildren: SearchRoot[] = [];

  function add(
    { folder, scope = "project", ignores, linkBoundary }: SearchRoot,
    layout: Layout,
    fileName: string,
    commandOf?: string,
  ): void {
    sources.push({
      tree,
      layout,
      folder,
      fileName,
      scope,
      ignores,
      ...(linkBoundary !== undefined && { linkBoundary }),
      ...(commandOf !== undefined && { commandOf }),
    });
  }

  function list(folder: string): readonly TreeEntry[] {
    try {
      return tree.list(folder);
    } catch (error) {
      unread.push({ path: tree.display(folder), cause: messageOf(error) });
      return [];
    }
  }

  function isIgnored({ ignores }: SearchRoot, path: string, isFolder: boolean): boolean {
    if (!ignores?.(path, isFolder)) return false;
    ignored.push({ path, isFolder });
    return true;
  }

  function search(given: SearchRoot, realFolder: string | undefined, isInSkill: boolean): void {
    const { folder, ignores } = given;
    if (realFolder === undefined || visited.has(realFolder)) return;
    visited.add(realFolder);
    const entries = list(folder);
    const isRepository = given.linkBoundary !== undefined && entries.some(({ name }) => name === ".git");
    const root = isRepository ? { ...given, linkBoundary: realFolder } : given;
    const skillFile = skillFileIn(tree, folder, entries);
    if (skillFile === undefined) {
      if (isHostSkillsFolder(parentOf(folder))) skillsFolderChildren.push(root);
    } else if (roots.some((named) => named.folder === folder) || !isIgnored(root, joinPath(folder, skillFile), false))
      add(root, "folder", skillFile);

    const { isPlugin, marketplaces } = pluginFolderAt(tree, folder);
    // A manifest among a skill's files is a template or a sample, unless a marketplace lists it.
    const isSample = isInSkill && skillFile === undefined && !pluginFolderAt(tree, parentOf(folder)).listed.has(folder);
    if ((isPlugin || marketplaces.length > 0) && !isSample) plugins.push({ tree, folder, ignores });

    const belongsToSkill = isInSkill || skillFile !== undefined;
    for (const { name, type, isLink } of entries) {
      if (type === "folder" && !NEVER_SEARCHED.has(name)) {
        const child = { ...root, folder: joinPath(folder, name) };
        if (isIgnored(root, child.folder, true)) continue;
        if (!isLink) search(child, joinPath(realFolder, name), belongsToSkill);
        // A skill's own links could lead anywhere, so they are not searched for skills.
        else if (!belongsToSkill) links.push(child);
      } else if (type === "dangling" && isHostSkillsFolder(folder)) {
        const link = joinPath(folder, name);
        if (!isIgnored(root, link, false)) add({ ...root, folder: link }, "folder", SKILL_FILE);
      } else if (type === "file" && !belongsToSkill) {
        const commandOf = pluginOfCommand(tree, folder, name);
        const layout = commandOf === undefined ? singleFileLayout(folder, name) : "command";
        if (layout && !isIgnored(root, joinPath(folder, name), false)) add(root, layout, name, commandOf);
      }
    }
  }

  for (const root of roots) search(root, tree.realPath(root.folder), false);
  // Links come last, so that a skill is reported where it is really kept.
  for (const link of links) search(link, tree.realPath(link.folder), false);
  for (const child of skillsFolderChildren) {
    const hidesSkill = ignored.some(
      ({ path, isFolder }) => isWithin(child.folder, path) && (!isFolder || skillFileIn(tree, path) !== undefined),
    );
    if (!hidesSkill && lacksSkillFile(tree, child.folder, sources)) add(child, "folder", SKILL_FILE);
  }
  const folderLinks = links.map(({ folder }) => folder);
  return { sources: withoutMirrors(sources, folderLinks), unread, plugins, ...(ignored.length > 0 && { ignored }) };
}

/** The sentence that follows "No skills found". `refused` are the entries that were left out of an archive. */
export function whyNoSkills({ unread: [unread] = [] }: Discovery, [refused]: readonly RefusedEntry[] = []): string {
  if (unread) return `${unread.path} cannot be read (${unread.cause}).`;
  if (refused) return `Its entry ${quote(refused.name)} was refused: ${refused.reason}.`;
  return `A skill is a folder with a ${SKILL_FILE}.`;
}

/** Whether a folder in a host's skills folder was meant as a skill, and is neither a group nor shared material. */
function lacksSkillFile(tree: FileTree, folder: string, found: readonly SkillSource[]): boolean {
  if (isEvaluationWorkspace(tree, folder)) return false;
  if (found.some((source) => isWithin(folder, source.folder)) || !holdsMarkdown(tree, folder)) return false;
  return !found
    .filter((source) => isWithin(parentOf(folder), source.folder))
    .some((sibling) => peek(tree, mainPathOf(sibling), LIMITS.fileBytes).includes(`${nameOf(folder)}/`));
}

/** Anthropic's skill-creator keeps its runs beside the skill, in `NAME-workspace/iteration-1`. */
const isEvaluationWorkspace = (tree: FileTree, folder: string): boolean =>
  folder.endsWith("-workspace") && entriesOf(tree, folder).some(({ name }) => /^(?:iteration-\d+|evals)$/.test(name));

function holdsMarkdown(tree: FileTree, folder: string): boolean {
  const entries = entriesOf(tree, folder);
  const isGroupOfLinks = entries.some(({ name, isLink }) => isLink && skillFileIn(tree, joinPath(folder, name)));
  return (
    !isGroupOfLinks &&
    entries.some(({ name, type, isLink }) =>
      type === "folder" ? !isLink && holdsMarkdown(tree, joinPath(folder, name)) : isMarkdownName(name),
    )
  );
}
