import { lstatSync, statSync } from "node:fs";
import { isArchiveName, openArchive } from "@skillcheck/archive";
import {
  ancestorsOf,
  discover,
  identityOfSkill,
  isPluginPart,
  isWithin,
  nameOf,
  nearestPluginFolder,
  parentOf,
  pluginOfCommand,
  singleFileLayout,
  skillFileIn,
  withoutMirrors,
  type Discovery,
  type FileTree,
  type PluginSource,
  type Scope,
  type SearchRoot,
  type SkillSource,
} from "@skillcheck/core";
import { homeFoldersOf, installationOf, type Installation } from "@skillcheck/installed";
import { tryTo } from "./file-errors.js";
import { ignoresBelow, type IgnorePatterns } from "./ignore-rules.js";
import { treePath } from "./paths.js";
import { findRepository, withRealFolders } from "./repository.js";
import { thisMachine } from "./this-machine.js";
import { withInstalled } from "./with-installed.js";

export interface FindOptions {
  readonly cwd?: string;
  /**
   * Also take what is installed for the hosts: in the home folder and with enabled plugins, and, where the paths are
   * none or include `cwd`, in the project. An installation that is known already spares the search.
   */
  readonly user?: boolean | Installation;
  readonly home?: string;
  /** The variables that move the hosts' folders. By default the process's, unless `home` is given. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Patterns to leave out beside `.gitignore`'s; a resolved config will do. `false` leaves out nothing at all. */
  readonly ignore?: IgnorePatterns | false;
  /** A tree to search instead of the disk, such as one with an editor's unsaved text. */
  readonly tree?: FileTree;
}

/** Finds the skills in folders and archives, and those that files belong to. A path that does not exist is an error. */
export function findSkills(paths: readonly string[], options: FindOptions = {}): Discovery {
  const { user = false, ignore } = options;
  const machine = thisMachine(options);
  const { tree, cwd, home } = machine;
  const homeFolders = homeFoldersOf(machine);
  const scopeOf = (path: string): Scope => (homeFolders.some((folder) => isWithin(folder, path)) ? "user" : "project");
  const rootAt = (folder: string): SearchRoot => ({
    folder,
    scope: scopeOf(folder),
    ignores: ignore === false ? undefined : ignoresBelow(tree, folder, ignore),
    linkBoundary: linkBoundaryOf(folder, home),
  });

  const roots: SearchRoot[] = [];
  const named: SkillSource[] = [];
  const archived = new Map<string, Discovery>();
  const namedPlugins: PluginSource[] = [];
  for (const given of paths) {
    const path = treePath(cwd, given);
    if (isFolder(path, given)) {
      roots.push(rootAt(path));
      continue;
    }
    if (isArchiveName(path)) archived.set(path, discover(openArchive(tree, path)));
    // An archive that holds no skill may still be a skill's asset.
    const owner = archived.get(path)?.sources.length ? undefined : ownerOf(tree, path);
    if (owner) named.push({ tree, scope: scopeOf(path), ...rootAt(owner.folder), ...owner });
    const plugin = isPluginPart(path) ? nearestPluginFolder(tree, parentOf(path)) : undefined;
    if (plugin !== undefined && (!owner || owner.folder === plugin)) namedPlugins.push({ tree, folder: plugin });
  }

  const searched = discover(tree, roots);
  const takesProject = paths.length === 0 || roots.some(({ folder }) => isWithin(folder, cwd));
  const installation = user === true ? installationOf(machine) : user;
  const found = installation ? withInstalled(searched, installation, { rootAt, takesProject }) : searched;
  const onDisk =
    named.length === 0
      ? found.sources
      : withoutMirrors([
          ...new Map([...named, ...found.sources].map((source) => [identityOfSkill(source), source])).values(),
        ]);
  const plugins = new Map([...namedPlugins, ...(found.plugins ?? [])].map((plugin) => [plugin.folder, plugin]));
  const archives = [...archived.values()];
  return {
    ...found,
    sources: [...onDisk, ...archives.flatMap(({ sources }) => sources)],
    plugins: [...plugins.values(), ...archives.flatMap((archive) => archive.plugins ?? [])],
  };
}

/** The repository that a folder is in, or else the folder. A home folder under Git holds much that is no project's. */
function linkBoundaryOf(folder: string, home: string): string {
  const real = withRealFolders(folder);
  const repository = findRepository(real);
  return repository === undefined || isWithin(repository, withRealFolders(treePath(home))) ? real : repository;
}

function isFolder(path: string, given: string): boolean {
  return tryTo(`check ${given}`, () => {
    // A dangling SKILL.md is there to be reported; any other dangling link is a path that does not exist.
    if (nameOf(path).toLowerCase() === "skill.md" && !lstatSync(path).isDirectory()) return false;
    return statSync(path).isDirectory();
  });
}

/** The skill that a file is, or is a part of. */
function ownerOf(
  tree: FileTree,
  file: string,
): Pick<SkillSource, "layout" | "folder" | "fileName" | "commandOf"> | undefined {
  const layout = singleFileLayout(parentOf(file), nameOf(file));
  if (layout && skillFileIn(tree, parentOf(file)) === undefined)
    return { layout, folder: parentOf(file), fileName: nameOf(file) };
  for (const folder of ancestorsOf(parentOf(file))) {
    const fileName = skillFileIn(tree, folder);
    if (fileName !== undefined) return { layout: "folder", folder, fileName };
  }
  const commandOf = pluginOfCommand(tree, parentOf(file), nameOf(file));
  if (commandOf !== undefined) return { layout: "command", folder: parentOf(file), fileName: nameOf(file), commandOf };
  return nameOf(file).toLowerCase() === "skill.md"
    ? { layout: "folder", folder: parentOf(file), fileName: nameOf(file) }
    : undefined;
}
