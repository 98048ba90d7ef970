// Links between skills that a repository keeps in groups, and that an installer puts into one folder.
import {
  ancestorsOf,
  entriesOf,
  groupBy,
  isRepositoryRoot,
  joinPath,
  nameOf,
  perFolder,
  relativePath,
  skillFileIn,
  type Reference,
  type Skill,
} from "@skillcheck/core";
import { pluginOf } from "./elsewhere.js";

const INTO_NEIGHBOUR = /^\.\.\/(?<name>\w[\w.-]*)\/(?<inside>.*)$/;
/** Nothing below these is installed. A link to a skill that was put away is simply broken. */
const NOT_INSTALLED = /^[._]|^(?:node_modules|archived?|deprecated|legacy|old|retired|tests?|fixtures|examples)$/i;

/** The folders of the skills below a folder, by their names. */
const skillsBelow = perFolder((tree, top) => {
  const folders = [top];
  for (const folder of folders) {
    for (const { name, type, isLink } of entriesOf(tree, folder))
      if (type === "folder" && !isLink && !NOT_INSTALLED.test(name)) folders.push(joinPath(folder, name));
  }
  return groupBy(
    folders.filter((folder) => skillFileIn(tree, folder) !== undefined),
    nameOf,
  );
});

/**
 * For `../NAME/…`, the path to that file of the skill NAME, if it lies in another group below the same top folder of
 * the repository. A plugin, or a host's own folder, stays as it is laid out, so there the link never works.
 */
export function pathInOtherGroup(skill: Skill, { path, at }: Reference): string | undefined {
  const { tree, folder } = skill.source;
  const { name, inside } = INTO_NEIGHBOUR.exec(path)?.groups ?? {};
  if (name === undefined || at.file.includes("/") || pluginOf(skill) !== undefined) return undefined;
  const folders = ancestorsOf(folder);
  const top = folders[folders.findIndex((each) => isRepositoryRoot(tree, each)) - 1];
  if (top === undefined || NOT_INSTALLED.test(nameOf(top))) return undefined;
  return skillsBelow(tree, top)
    .get(name)
    ?.map((each) => `${relativePath(folder, each)}/${inside}`)
    .find((each) => skill.resolve(each).status === "found");
}
