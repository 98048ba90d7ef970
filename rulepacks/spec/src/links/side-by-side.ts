// Links between skills that a repository keeps in groups, and that an installer puts into one folder.
import {
  ancestorsOf,
  entriesOf,
  isRepositoryRoot,
  joinPath,
  nameOf,
  perFolder,
  pluginsAround,
  relativePath,
  skillFileIn,
  type Reference,
  type Skill,
} from "@skillcheck/core";

const INTO_NEIGHBOUR = /^\.\.\/(?<name>\w[\w.-]*)\/(?<inside>.*)$/;
const NOT_SEARCHED = /^(?:\.|node_modules$)/;
const MOST_FOLDERS = 5000;

/** The folders of a repository's skills, the shallow ones first. */
const skillsBelow = perFolder((tree, root): readonly string[] => {
  const folders = [root];
  for (const folder of folders) {
    if (folders.length > MOST_FOLDERS) break;
    for (const { name, type, isLink } of entriesOf(tree, folder))
      if (type === "folder" && !isLink && !NOT_SEARCHED.test(name)) folders.push(joinPath(folder, name));
  }
  return folders.filter((folder) => skillFileIn(tree, folder) !== undefined);
});

/**
 * For `../NAME/…`, the path from the skill to that file of the skill NAME, if the repository has it in another group.
 * A plugin is installed as it is laid out, so there the link never works.
 */
export function pathInOtherGroup(skill: Skill, { path, at }: Reference): string | undefined {
  const { tree, folder } = skill.source;
  const { name, inside } = INTO_NEIGHBOUR.exec(path)?.groups ?? {};
  if (name === undefined || at.file.includes("/") || pluginsAround(tree, folder).length > 0) return undefined;
  const root = ancestorsOf(folder).find((each) => isRepositoryRoot(tree, each));
  return (root === undefined ? [] : skillsBelow(tree, root))
    .filter((each) => nameOf(each) === name)
    .map((each) => `${relativePath(folder, each)}/${inside}`)
    .find((each) => skill.resolve(each).status === "found");
}
