import { writeZip, type ZipFile } from "@skillcheck/archive";
import { joinPath, messageOf, SkillcheckError, type Skill } from "@skillcheck/core";
import type { PackageContents } from "@skillcheck/pack-portability";

/** The zip of a skill: one folder, named as the skill is. */
export function zipOf(skill: Skill, { files, folders }: PackageContents): Uint8Array {
  const { tree, folder } = skill.source;

  function entryOf(path: string): ZipFile {
    const file = joinPath(folder, path);
    try {
      return {
        name: `${skill.name}/${path}`,
        bytes: tree.read(file, Infinity),
        isExecutable: tree.isExecutable?.(file),
      };
    } catch (error) {
      throw new SkillcheckError(`Cannot read ${tree.display(file)}: ${messageOf(error)}. Nothing was written.`);
    }
  }

  const empty = folders.filter((path) => !files.some((file) => file.startsWith(`${path}/`)));
  return writeZip([
    ...files.map(entryOf),
    ...empty.map((path) => ({ name: `${skill.name}/${path}/`, bytes: new Uint8Array() })),
  ]);
}
