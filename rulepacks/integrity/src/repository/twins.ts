// A skill whose files are kept in a second folder of the same name, such as `docs/NAME` or `skills/NAME`.
import { existsFrom, foldersAbove } from "@skillcheck/analysis";
import { joinPath, nameOf, type Skill } from "@skillcheck/core";

const HOMES_OF_TWINS = ["skills", "docs", "src"];

/**
 * Whether such a folder has the file at the end of a path. The skill is then a part of what a build or an installer puts
 * together, or a copy of its text alone, as on a web site.
 */
export function isInTwin(skill: Skill, path: string): boolean {
  const { tree, folder } = skill.source;
  const names = path.split("/");
  const endings = names.map((_, start) => names.slice(start).join("/")).filter((ending) => !ending.includes(".."));
  return foldersAbove(skill).some((root) =>
    HOMES_OF_TWINS.map((home) => `${home}/${nameOf(folder)}`)
      .filter((twin) => joinPath(root, twin) !== folder && existsFrom(tree, root, twin))
      .some((twin) => endings.some((ending) => existsFrom(tree, root, `${twin}/${ending}`))),
  );
}
