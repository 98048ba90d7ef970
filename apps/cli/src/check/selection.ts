import {
  collectionFolderOf,
  filterFindings,
  isWithin,
  SkillcheckError,
  type Discovery,
  type FileTree,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { changedFiles, findRepository, findSkills, onlyChanged, treePath, withSiblings } from "@skillcheck/node";
import { findOptionsOf, findTargets, STANDARD_INPUT } from "../targets.js";
import type { CheckFlags } from "./flags.js";
import type { Request } from "./request.js";

/** The skills to check: those under the paths, or those of them that have changed. */
export async function selectSkills(
  { paths, flags }: Request,
  config: ResolvedConfig,
  tree: FileTree,
): Promise<Discovery> {
  const narrows = flags.changed || flags.since !== undefined || flags["staged-files"];
  if (!narrows) return findTargets(paths, flags, config, { tree, takesPlugins: true });
  if (paths.includes(STANDARD_INPUT))
    throw new SkillcheckError("Standard input cannot be told to have changed. Name a folder.");

  const options = { ...findOptionsOf(flags, config, tree), user: false };
  if (flags["staged-files"]) {
    const files = paths.map((path) => treePath(path));
    const cwd = treePath(".");
    const roots = new Set([cwd, ...files].map((path) => findRepository(path) ?? (isWithin(cwd, path) ? cwd : path)));
    return onlyChanged(findSkills([...roots], options), files);
  }

  const repositories = new Set((paths.length > 0 ? paths : ["."]).map((path) => repositoryOf(path, tree)));
  const changed = [...repositories].flatMap((repository) =>
    changedFiles(repository, flags.since, { withIgnored: flags["no-ignore"] }),
  );
  const selected = onlyChanged(await findTargets(paths, flags, config, { tree, takesPlugins: true }), changed);
  // A search of the repository's root has found the siblings already.
  const isWhole = paths.length === 0 && repositories.has(treePath("."));
  return isWhole ? selected : withSiblings(selected, options);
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
