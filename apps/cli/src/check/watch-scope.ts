import { fstatSync, statSync } from "node:fs";
import {
  ancestorsOf,
  isWithin,
  nameOf,
  parentOf,
  skillPathOf,
  type ResolvedConfig,
  type SkillSource,
} from "@skillcheck/core";
import {
  diskTree,
  findBaseline,
  findConfig,
  findSkills,
  isTemporaryName,
  treePath,
  type WatchOptions,
} from "@skillcheck/node";
import type { DiscoveryFlags } from "../flags.js";
import { findOptionsOf, orWorkingFolder } from "../targets.js";
import type { Request } from "./request.js";

/** Outside the known skills: what could be a new skill, or change how skills are found and checked. */
const MATTERS_ANYWHERE =
  /^(?:skill\.md|\.gitignore|(?:plugin|marketplace|hooks)\.json|skillcheck-baseline\.json)$|\.[cm]?[jt]s$/i;
const HOST_FOLDER = /\/(?:\.\w+\/skills|commands|agents|hooks)\//;

/** What `--watch` looks at. */
export interface WatchScope extends Pick<WatchOptions, "paths" | "shallow" | "ignores"> {
  readonly matters: (path: string) => boolean;
}

/** `config` is undefined when it failed to load. Nothing is ignored then. */
export function watchScopeOf({ paths, flags, outputs }: Request, config: ResolvedConfig | undefined): WatchScope {
  const given = orWorkingFolder(paths).map((path) => treePath(path));
  const sources = skillsOnDisk(given, flags, config);
  const homes = new Set(sources.map(skillPathOf));
  const outside = [...homes].filter((home) => !given.some((path) => isWithin(path, home)));

  const configFile = flags.config === undefined ? findConfig() : treePath(flags.config);
  const settings = [configFile ?? [], findBaseline({ root: config?.root, file: flags.baseline }).path].flat();
  const written = outputs.flatMap(({ file, format }) => [
    file,
    format.companion && process.env[format.companion.variable],
  ]);
  const own = new Set(written.flatMap((file) => (file ? treePath(file) : [])));
  const ignorers = new Set(sources.flatMap(({ ignores }) => ignores ?? []));

  return {
    paths: [...given, ...outside],
    shallow: [...new Set([treePath("."), ...settings.map(parentOf)])],
    ignores: (path, isFolder) => ignorers.size > 0 && [...ignorers].every((ignores) => ignores(path, isFolder)),
    matters(path) {
      if (own.has(path) || isTemporaryName(nameOf(path)) || isOwnStream(path)) return false;
      const isOfSkill = ancestorsOf(path).some((each) => homes.has(each)) || HOST_FOLDER.test(path);
      return isOfSkill || given.includes(path) || settings.includes(path) || MATTERS_ANYWHERE.test(nameOf(path));
    },
  };
}

function skillsOnDisk(
  paths: readonly string[],
  flags: DiscoveryFlags,
  config: ResolvedConfig | undefined,
): SkillSource[] {
  const tree = diskTree();
  try {
    return findSkills(paths, findOptionsOf(flags, config, tree)).sources.filter((source) => source.tree === tree);
  } catch {
    // The check that follows reports this error.
    return [];
  }
}

/** Whether stdout or stderr is redirected to the file. */
function isOwnStream(path: string): boolean {
  try {
    const { dev, ino } = statSync(path);
    return [process.stdout.fd, process.stderr.fd]
      .map((fd) => fstatSync(fd))
      .some((own) => own.dev === dev && own.ino === ino);
  } catch {
    return false;
  }
}
