import { relativePath } from "@skillcheck/core";

const NOT_FOR_USERS =
  /^(?:[._].*|(?:.*[-_])?(?:tests?|testdata|fixtures?|evals?|examples?|samples?|demos?|templates?|drafts?|deprecated|archived?|internal|experimental|wip)|in-progress|docs?|vendor|third[-_]party|dist|build)$/i;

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
