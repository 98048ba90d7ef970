import { ancestorsOf, isRepositoryRoot, nameOf, parentOf, relativePath, type Plugin } from "@skillcheck/core";

const NOT_FOR_USERS =
  /^(?:[._].*|(?:.*[-_])?(?:tests?|testdata|fixtures?|evals?|examples?|samples?|demos?|templates?|drafts?|deprecated|archived?|internal|experimental|wip)|in-progress|docs?|vendor|third[-_]party|dist|build)$/i;
const HOLDS_COPIES = /^(?:skills|vendor|third[-_]party)$/;

/**
 * Whether a folder's path shows that it is not meant to ship: a fixture, a draft, or a skill for the repository's own
 * use.
 */
export function isSetAside(root: string, folder: string): boolean {
  const path = relativePath(root, folder).replace(/[-_](?:plugin|skill)$/, "");
  // A folder's own name says what it is about, as in "write-tests", unless it is the bare word.
  const names = path.split("/").filter((name, index, all) => index < all.length - 1 || !/\w[-_]\w/.test(name));
  return names.some((name) => NOT_FOR_USERS.test(name));
}

/**
 * Whether a plugin came along with skills that were copied from another repository: it lies in `skills/` or `vendor/`,
 * or in a group there, and no marketplace around it lists it. A host's own folder, such as `.claude/skills`, may load it.
 */
export function isCarriedAlong({ tree, folder, listings }: Plugin): boolean {
  const folders = ancestorsOf(folder).slice(0, 3);
  const holder = folders.findIndex((each, index) => index > 0 && HOLDS_COPIES.test(nameOf(each)));
  return (
    holder !== -1 &&
    !nameOf(parentOf(folders[holder] ?? "")).startsWith(".") &&
    !folders.slice(0, holder + 1).some((each) => isRepositoryRoot(tree, each)) &&
    listings.every(({ marketplace }) => marketplace.folder === folder)
  );
}
