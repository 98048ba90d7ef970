import { mkdirSync } from "node:fs";
import {
  isWithin,
  joinPath,
  linkTargetsOf,
  nameOf,
  parentOf,
  SkillcheckError,
  type Skill,
  type SkillSource,
} from "@skillcheck/core";
import { treePath, tryTo, withRealFolders, writeAtomically } from "@skillcheck/node";

/** Where the package goes: `out`, or else NAME.zip in the working directory, or beside the skill if that is inside it. */
export function destinationOf({ source, name }: Skill, out: string | undefined): string {
  const cwd = treePath(".");
  const folder = isInSource(source, cwd) ? parentOf(withRealFolders(source.folder)) : cwd;
  const file = out === undefined ? joinPath(folder, `${nameOf(name)}.zip`) : treePath(out);
  if (!isInSource(source, file)) return file;
  throw new SkillcheckError(
    `${source.tree.display(file)} is inside the skill, which is never changed. Give --out a file outside it.`,
  );
}

function isInSource(source: SkillSource, path: string): boolean {
  const places = [withRealFolders(path), source.tree.realPath(path) ?? path];
  const parts = [withRealFolders(source.folder), ...linkTargetsOf(source)];
  return parts.some((part) => places.some((place) => isWithin(part, place)));
}

export function writePackage(file: string, shown: string, bytes: Uint8Array): void {
  tryTo(`write ${shown}`, () => {
    mkdirSync(parentOf(file), { recursive: true });
    writeAtomically(file, bytes);
  });
}
