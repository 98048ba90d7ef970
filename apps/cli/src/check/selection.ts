import {
  ancestorsOf,
  collectionFolderOf,
  filterFindings,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  SkillcheckError,
  type Discovery,
  type FileTree,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import {
  changesIn,
  findRepository,
  findSkills,
  onlyChanged,
  treePath,
  withRealFolders,
  withSiblings,
  type Change,
} from "@skillcheck/node";
import { findOptionsOf, findTargets, orWorkingFolder, STANDARD_INPUT } from "../targets.js";
import type { CheckFlags } from "./flags.js";
import type { Request } from "./request.js";

export interface Selection extends Discovery {
  /** Set when the skills were selected by what changed. `whole` is everything that they were selected from. */
  readonly narrowed?: { readonly changes: readonly Change[]; readonly whole: Discovery };
}

export const selectsByChange = (flags: CheckFlags): boolean =>
  flags.changed || flags.since !== undefined || flags["staged-files"];

/** The skills to check: those under the paths, or those of them that have changed. */
export async function selectSkills(
  { paths, flags }: Request,
  config: ResolvedConfig,
  tree: FileTree,
): Promise<Selection> {
  if (!selectsByChange(flags)) return findTargets(paths, flags, config, { tree, takesPlugins: true });
  if (paths.includes(STANDARD_INPUT))
    throw new SkillcheckError("Standard input cannot be told to have changed. Name a folder.");

  const options = { ...findOptionsOf(flags, config, tree), user: false };
  if (flags["staged-files"]) {
    const files = paths.map((path) => treePath(path));
    const cwd = treePath(".");
    const roots = new Set([cwd, ...files].map((path) => findRepository(path) ?? (isWithin(cwd, path) ? cwd : path)));
    const changes = [...roots].flatMap((root) => stagedChanges(root, files, tree));
    return narrow(findSkills([...roots], options), changes, files);
  }

  const repositories = new Set(orWorkingFolder(paths).map((path) => repositoryOf(path, tree)));
  const changes = [...repositories].flatMap((repository) =>
    changesIn(repository, { since: flags.since, withIgnored: flags["no-ignore"] }),
  );
  const whole = await findTargets(paths, flags, config, { tree, takesPlugins: true });
  // A search of the repository's root has found the siblings already.
  const isWhole = paths.length === 0 && repositories.has(treePath("."));
  return narrow(isWhole ? whole : withSiblings(whole, options), changes);
}

function narrow(whole: Discovery, changes: readonly Change[], named: readonly string[] = []): Selection {
  const selected = onlyChanged(whole, [...named, ...changes.map(({ path }) => path)]);
  return changes.length > 0 ? { ...selected, narrowed: { changes, whole } } : selected;
}

/** What Git knows of the files that a hook passes, and the deleted files, which a hook does not pass. */
function stagedChanges(root: string, files: readonly string[], tree: FileTree): Change[] {
  const given = new Set(files.map((file) => joinPath(withRealFolders(parentOf(file)), nameOf(file))));
  const isGone = (path: string): boolean => (tree.realPath(path) ?? tree.linkTarget?.(path)) === undefined;
  try {
    if (findRepository(root) !== root) return [];
    // pre-commit sets this where it passes the files of several commits, as before a push.
    return changesIn(withRealFolders(root), { since: process.env["PRE_COMMIT_FROM_REF"] }).filter(
      ({ path }) => isGone(path) || ancestorsOf(path).some((each) => given.has(each)),
    );
  } catch (error) {
    // The files alone are enough to choose their skills, so this flag needs no Git.
    if (error instanceof SkillcheckError) return [];
    throw error;
  }
}

function repositoryOf(path: string, tree: FileTree): string {
  const repository = findRepository(tree.realPath(treePath(path)) ?? path);
  if (repository !== undefined) return repository;
  throw new SkillcheckError(
    `Cannot tell what changed: ${path === "." ? "this folder" : path} is not in a Git repository.`,
  );
}

/** Drops what was found about collections of which no skill was selected. */
export function withinSelection(result: RunResult, { sources, neighbours = [] }: Discovery): RunResult {
  if (neighbours.length === 0) return result;
  const selected = new Set(sources.map((source) => source.tree.display(collectionFolderOf(source))));
  const elsewhere = new Set(
    result.findings.filter(({ file, rule }) => result.rules[rule]?.kind === "collection" && !selected.has(file)),
  );
  return filterFindings(result, (finding) => !elsewhere.has(finding));
}

export function nothingChanged({ since, "staged-files": staged }: CheckFlags): string {
  return staged
    ? "No skill has changed: none of the files belongs to one."
    : `No skill has changed since ${since ?? "HEAD"}.`;
}
