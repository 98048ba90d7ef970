import { installedTargets, type AuditTarget } from "@skillcheck/audit";
import { SkillcheckError, type FileTree, type UnreadFolder } from "@skillcheck/core";
import { installationOf } from "@skillcheck/installed";
import { fetchRepository, isGitUrl, thisMachine, treePath, withRealFolders } from "@skillcheck/node";

export function targetAt(path: string, tree: FileTree): AuditTarget {
  return isGitUrl(path) ? fetchRepository(path) : { tree, path: treePath(path) };
}

/** What the command line asks to audit. With `--user`, also what could not be read, and where the project was searched. */
export function targetsOf(
  path: string | undefined,
  isUser: boolean,
  tree: FileTree,
): { targets: AuditTarget[]; unread?: readonly UnreadFolder[]; installedIn?: string[] } {
  if (path !== undefined && isUser) throw new SkillcheckError("Audit either a PATH or --user, not both.");
  if (path !== undefined) return { targets: [targetAt(path, tree)] };
  if (!isUser) throw new SkillcheckError("Name what to audit: a PATH, or --user for all that is installed.");
  const installation = installationOf(thisMachine({ tree }));
  const { unread, projectPlaces } = installation;
  const targets = installedTargets(installation);
  if (targets.length > 0) return { targets, unread, installedIn: projectPlaces.map(withRealFolders) };
  const cause = unread[0] ? ` ${unread[0].path} cannot be read (${unread[0].cause}).` : "";
  throw new SkillcheckError(`No skills are installed for you or this project.${cause}`);
}
