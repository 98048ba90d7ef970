import { existsSync, mkdirSync } from "node:fs";
import { isArchiveName } from "@skillcheck/archive";
import {
  ancestorsOf,
  formatBaseline,
  isWithin,
  joinPath,
  parentOf,
  parseBaseline,
  relativePath,
  SkillcheckError,
  type Baseline,
  type BaselineSite,
} from "@skillcheck/core";
import { diskTree } from "./disk-tree.js";
import { causeOf, treePath } from "./paths.js";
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
  const shown = relativePath(cwd, path) || ".";

  function attempt<T>(verb: string, act: () => T): T {
    try {
      return act();
    } catch (error) {
      throw new SkillcheckError(`Cannot ${verb} the baseline ${shown}: ${causeOf(error)}.`, { cause: error });
    }
  }

  return {
    path,
    site: { path: shown, entryPath: pathsFrom(folder, cwd), exists: (entry) => isThere(joinPath(folder, entry)) },
    read() {
      if (!existsSync(path)) return undefined;
      return parseBaseline(
        attempt("read", () => readSettings(diskTree(cwd), path)),
        shown,
      );
    },
    write(baseline) {
      attempt("write", () => {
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

/** A path inside an archive counts as existing if the archive exists. */
function isThere(path: string): boolean {
  return existsSync(path) || ancestorsOf(path).some((each) => isArchiveName(each) && existsSync(each));
}
