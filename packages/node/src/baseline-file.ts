import { existsSync, mkdirSync } from "node:fs";
import { isArchiveName } from "@skillcheck/archive";
import {
  ancestorsOf,
  discover,
  formatBaseline,
  isHostSkillsFolder,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  parseBaseline,
  perFolder,
  relativePath,
  SKILL_FILE,
  type Baseline,
  type BaselineSite,
  type FileTree,
} from "@skillcheck/core";
import { diskTree } from "./disk-tree.js";
import { tryTo } from "./file-errors.js";
import { treePath } from "./paths.js";
import { readSettings } from "./read-settings.js";
import { findRepository, pathsFrom } from "./repository.js";
import { writeAtomically } from "./write-atomically.js";

export const BASELINE_NAME = "skillcheck-baseline.json";

export interface BaselineOptions {
  /** The folder that the report's paths are relative to. */
  readonly cwd?: string;
  /** The config's folder, which is `root` of a resolved config. */
  readonly root?: string;
  /** The baseline file to use, instead of searching for one. */
  readonly file?: string | undefined;
}

/** A baseline's place on the disk, where there may be no file yet. */
export interface BaselineFile {
  readonly path: string;
  readonly site: BaselineSite;
  /** Undefined if there is no file. Throws if the file is not a valid baseline. */
  read(): Baseline | undefined;
  write(baseline: Baseline): void;
}

/** The baseline in the working directory, beside the config or at the repository's root; or else where a new one belongs. */
export function findBaseline(options: BaselineOptions = {}): BaselineFile {
  const cwd = treePath(options.cwd ?? process.cwd());
  const path = options.file === undefined ? search(cwd, options.root ?? cwd) : treePath(cwd, options.file);
  const folder = parentOf(path);
  const disk = diskTree(cwd);
  const shown = relativePath(cwd, path) || ".";

  return {
    path,
    site: { path: shown, entryPath: pathsFrom(folder, cwd), exists: (entry) => isThere(disk, joinPath(folder, entry)) },
    read() {
      if (!existsSync(path)) return undefined;
      const text = tryTo(`read the baseline ${shown}`, () => readSettings(disk, path));
      return parseBaseline(text, shown);
    },
    write(baseline) {
      tryTo(`write the baseline ${shown}`, () => {
        mkdirSync(folder, { recursive: true });
        writeAtomically(path, formatBaseline(baseline));
      });
    },
  };
}

function search(cwd: string, root: string): string {
  const places = [cwd, root, findRepository(cwd) ?? cwd].map((folder) => joinPath(folder, BASELINE_NAME));
  // A config from elsewhere may serve many projects, so a new baseline does not go beside it.
  return places.find((place) => existsSync(place)) ?? joinPath(isWithin(root, cwd) ? root : cwd, BASELINE_NAME);
}

/** Whether a full run could report on a path, be it a dangling link, a file in an archive or a SKILL.md that is missing. */
function isThere(disk: FileTree, path: string): boolean {
  if (existsSync(path) || disk.linkTarget?.(path) !== undefined) return true;
  if (ancestorsOf(path).some((each) => isArchiveName(each) && existsSync(each))) return true;
  const [folder, skillsFolder] = [parentOf(path), parentOf(parentOf(path))];
  return (
    nameOf(path) === SKILL_FILE && isHostSkillsFolder(skillsFolder) && foldersFoundIn(disk, skillsFolder).has(folder)
  );
}

const foldersFoundIn = perFolder(
  (disk, folder): ReadonlySet<string> => new Set(discover(disk, [{ folder }]).sources.map((source) => source.folder)),
);
