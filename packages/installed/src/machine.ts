import { ancestorsOf, isRepositoryRoot, isWithin, joinPath, type FileTree } from "@skillcheck/core";
import { PROFILES, type Places, type Site, type Start } from "@skillcheck/pack-portability";
import type { SettingsFiles } from "./settings-files.js";

/** Where the hosts would be started. Paths are those of `tree`. */
export interface Machine {
  readonly tree: FileTree;
  readonly cwd: string;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export function startOf({ tree, cwd, home }: Machine): Start {
  const above = ancestorsOf(cwd);
  const repository = above.find((folder) => isRepositoryRoot(tree, folder));
  const upward = repository === undefined ? above : above.slice(0, above.indexOf(repository) + 1);
  return { cwd, home, repository, upward };
}

/** A path as a person writes it: absolute, in the home folder, or from the working folder. */
export function absolute(written: string, { cwd, home }: Machine): string {
  const path = /^[a-z]:/i.test(cwd) ? written.replaceAll("\\", "/") : written;
  if (isWithin("~", path)) return joinPath(home, path.slice(1));
  const [root] = /^(?:[a-z]:)?\//i.exec(path) ?? [];
  return root === undefined ? joinPath(cwd, path) : joinPath(root.toUpperCase(), path.slice(root.length));
}

/** A path as one host takes it, whose folders an environment variable may move. */
function locate(path: string, { variables = {} }: Places, machine: Machine): string {
  const [folder, variable] = Object.entries(variables).find(([moved]) => isWithin(moved, path)) ?? [];
  const movedTo = variable && machine.env[variable];
  return absolute(folder && movedTo ? movedTo + path.slice(folder.length) : path, machine);
}

export function siteOf(machine: Machine, places: Places, files: SettingsFiles): Site {
  return {
    ...machine,
    ...startOf(machine),
    locate: (path) => locate(path, places, machine),
    read: (path, schema) => files.read(locate(path, places, machine), schema),
  };
}

/** The hosts' standard folders of skills and commands outside any project. It reads no settings. */
export function homeFoldersOf(machine: Machine): string[] {
  return PROFILES.flatMap(({ places }) =>
    places ? places.folders.filter((path) => path.startsWith("~")).map((path) => locate(path, places, machine)) : [],
  );
}
