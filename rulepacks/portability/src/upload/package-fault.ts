import {
  ancestorsOf,
  cachedView,
  entriesOf,
  figure,
  isWithin,
  joinPath,
  nameOf,
  plural,
  quote,
  SKILL_FILE,
  type FileTree,
  type Skill,
} from "@skillcheck/core";
import type { Fault } from "../faults.js";
import { isSystemFile, packageContentsOf, PLUGIN_FOLDER } from "./contents.js";

const MEGABYTE = 2 ** 20;
const MAX_FILES = 200;
const MAX_BYTES = 30 * MEGABYTE;
const MANIFEST = `${PLUGIN_FOLDER}/plugin.json`;
const REPACK = "Pack the skill's own folder with skillcheck package.";

const documented = (reason: string, help: string): Fault => ({ cause: "package", reason, help });
const reported = (reason: string, help: string): Fault => ({
  ...documented(reason, help),
  knownFrom: "errors that users quote",
});

/** Why an upload refuses a skill's package: the archive that it is in, or else its own folder. */
export function packageFault(skill: Skill): Fault | undefined {
  if (skill.layout !== "folder") return undefined;
  return skill.source.tree.archive ? archiveFault(skill) : folderFault(skill);
}

function folderFault(skill: Skill): Fault | undefined {
  const { tree, folder } = skill.source;
  const { files, leftOut } = packageContentsOf(skill);
  const nested = [
    ...leftOut.filter(({ reason }) => reason === "nested-skill").map(({ path }) => joinPath(path, SKILL_FILE)),
    ...files.filter((path) => path.endsWith(`/${SKILL_FILE}`)),
  ].filter((path) => skill.resolve(path).status === "found");
  if (nested[0] !== undefined) {
    const help = "An upload takes one skill. Move the other out, or rename its file.";
    return reported(`the folder holds a second skill, ${quote(nested[0])}`, help);
  }
  if (hasManifest(tree, folder)) {
    const help = "Upload it as a plugin, or pack it with skillcheck package, which leaves the manifest out.";
    return reported(`the folder holds a plugin manifest, ${MANIFEST}`, help);
  }
  const misnamed = files.find((path) => path.includes("\\"));
  if (misnamed !== undefined) return reported(`the name ${quote(misnamed)} holds a backslash`, "Rename it.");
  return limitFault(
    tree,
    files.map((path) => joinPath(folder, path)),
  );
}

function archiveFault({ source: { tree, folder } }: Skill): Fault | undefined {
  if (tree.archive?.format !== "zip") return documented("the archive is a tarball, not a zip", REPACK);
  const files = filesInArchive(tree);
  const skills = files.filter((path) => nameOf(path) === SKILL_FILE).length;
  if (skills > 1) return reported(`the archive holds ${figure(skills)} ${SKILL_FILE} files, not one`, REPACK);
  if (ancestorsOf(folder).some((above) => hasManifest(tree, above)))
    return reported(`the archive holds a plugin manifest, ${MANIFEST}`, `${REPACK} Or upload it as a plugin.`);
  const depth = ancestorsOf(folder).length - 1;
  if (depth > 1) return documented(`${SKILL_FILE} is ${depth} folders deep in the archive, not one`, REPACK);
  const stray = files.find((path) => !isWithin(folder, path) && !path.split("/").some(isSystemFile));
  if (stray !== undefined)
    return documented(`the archive holds ${quote(stray.slice(1))} outside the skill's folder`, REPACK);
  if (tree.archive.hasBackslashes)
    return reported("the archive's paths have backslashes, as Windows PowerShell writes them", REPACK);
  return limitFault(tree, files);
}

function limitFault(tree: FileTree, files: readonly string[]): Fault | undefined {
  if (files.length > MAX_FILES) {
    return reported(`the package has ${plural(files.length, "file")}, over ${MAX_FILES}`, "Merge or remove files.");
  }
  const bytes = files.reduce((sum, file) => sum + sizeOf(tree, file), 0);
  if (bytes <= MAX_BYTES) return undefined;
  const megabytes = Math.ceil((bytes / MEGABYTE) * 10) / 10;
  const reason = `the package is ${megabytes} MB when unpacked, over ${MAX_BYTES / MEGABYTE} MB`;
  return documented(reason, "Remove or shrink its largest files.");
}

function hasManifest(tree: FileTree, folder: string): boolean {
  return tree.realPath(joinPath(folder, MANIFEST)) !== undefined;
}

/** Every entry but the folders. A link is one entry, and is not followed. */
const filesInArchive = cachedView((tree: FileTree): string[] => {
  const below = (folder: string): string[] =>
    entriesOf(tree, folder).flatMap(({ name, type, isLink }) =>
      type === "folder" && !isLink ? below(joinPath(folder, name)) : joinPath(folder, name),
    );
  return below("/");
});

/** A link that leads to no file adds nothing to the size. */
function sizeOf(tree: FileTree, file: string): number {
  try {
    return tree.size(file);
  } catch {
    return 0;
  }
}
