import { installedTargets, type AuditTarget } from "@skillcheck/audit";
import { SkillcheckError, type FileTree } from "@skillcheck/core";
import { fetchRepository, findSkills, isGitUrl, treePath } from "@skillcheck/node";

export function targetAt(path: string, tree: FileTree): AuditTarget {
  return isGitUrl(path) ? fetchRepository(path) : { tree, path: treePath(path) };
}

/** What the command line asks to audit. With `--user`, also the project's folders that were searched. */
export function targetsOf(
  path: string | undefined,
  isUser: boolean,
  tree: FileTree,
): { targets: AuditTarget[]; installedIn?: string[] } {
  if (path !== undefined && isUser) throw new SkillcheckError("Audit either a PATH or --user, not both.");
  if (path !== undefined) return { targets: [targetAt(path, tree)] };
  if (!isUser) throw new SkillcheckError("Name what to audit: a PATH, or --user for all that is installed.");
  const targets = installedTargets(findSkills([], { user: true, ignore: false, tree }));
  if (targets.length === 0) throw new SkillcheckError("No skills are installed for you or this project.");
  return { targets, installedIn: [] };
}
