// Whether a repository is run from one place, so that its skills may spell that place out.
import { foldersAbove, holds, isOffered, textAt } from "@skillcheck/analysis";
import { joinPath, relativePath, type Skill } from "@skillcheck/core";

/** A mount or a service's folder, such as `/srv/pilot`. A developer's checkout lies deeper, or in a home. */
const ON_A_SERVER = /^(?:\/[^/]+){1,2}$/;
const DIRECTLY_IN_HOME = /^~\/[^/]+$/;
/** One agent's workspace is on one machine, while a program is cloned wherever its users like. */
const OF_A_WORKSPACE = ["SOUL.md", "IDENTITY.md"];
const ON_THE_SETUP = ["README.md", "AGENTS.md", "CLAUDE.md", "TOOLS.md"];
const A_HOME = /\/(?:Users|home)\/[\w.-]+/g;

/**
 * Whether an absolute path, or one from `~`, starts with the place of a repository that nothing offers for installing.
 * A skill that was copied from elsewhere has its first author's checkout there, so the start alone is not enough.
 */
export function startsAtOwnRoot(skill: Skill, path: string): boolean {
  if (isOffered(skill)) return false;
  const { tree, folder } = skill.source;
  return foldersAbove(skill).some((root) => {
    const fromRoot = `/${relativePath(root, folder)}/`;
    const end = fromRoot.includes("/skills/") ? path.lastIndexOf(fromRoot) : -1;
    if (end === -1) return false;
    const place = path.slice(0, end);
    const namesPlace = (name: string): boolean =>
      textAt(tree, joinPath(root, name)).replace(A_HOME, "~").includes(`${place}/`);
    return (
      ON_A_SERVER.test(place) ||
      (DIRECTLY_IN_HOME.test(place) && OF_A_WORKSPACE.some((name) => holds(tree, root, name))) ||
      (place.includes("/") && ON_THE_SETUP.some(namesPlace))
    );
  });
}
