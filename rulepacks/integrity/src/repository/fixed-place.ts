// Whether a repository is run from one place, so that its skills may spell that place out.
import { foldersAbove, textAt } from "@skillcheck/analysis";
import { escapeRegExp, joinPath, relativePath, type Skill } from "@skillcheck/core";

/** A mount, a service's folder or an agent's, such as `/srv/pilot` or `~/pilot`. A developer's checkout lies deeper. */
const A_FIXED_PLACE = /^(?:(?:\/[^/]+){1,2}|~\/[^/]+)$/;
const ON_THE_SETUP = ["README.md", "AGENTS.md", "CLAUDE.md", "TOOLS.md"];
const A_HOME = /\/(?:Users|home)\/[\w.-]+/g;

/**
 * Whether an absolute path, or one from `~`, starts with the place of the skill's repository.
 * A skill that was copied from elsewhere has its first author's checkout there, so the start alone is not enough.
 */
export function startsAtOwnRoot(skill: Skill, path: string): boolean {
  const { tree, folder } = skill.source;
  return foldersAbove(skill).some((root) => {
    const fromRoot = `/${relativePath(root, folder)}/`;
    const end = fromRoot.includes("/skills/") ? path.lastIndexOf(fromRoot) : -1;
    if (end === -1) return false;
    const place = path.slice(0, end);
    const named = new RegExp(String.raw`${escapeRegExp(place)}(?![\w-])`);
    const namesPlace = (name: string): boolean => named.test(textAt(tree, joinPath(root, name)).replace(A_HOME, "~"));
    return A_FIXED_PLACE.test(place) || (place.includes("/") && ON_THE_SETUP.some(namesPlace));
  });
}
