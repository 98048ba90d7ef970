import type { SkillSource } from "../discovery/skill-source.js";
import { messageOf } from "../errors.js";
import type { FileTree } from "../files/file-tree.js";
import { joinPath } from "../files/paths.js";
import { takeInventory } from "../model/inventory.js";
import { LIMITS } from "../limits.js";

/** A file's text as it is stored, BOM and line ends included, or why it cannot be edited. */
export type StoredFile = { readonly path: string; readonly text: string } | { readonly refusal: string };

/** Looks up a skill's files by the names that reports give them. Each is read once. */
export function storedFilesOf(source: SkillSource): (file: string) => StoredFile {
  const { tree, folder, fileName } = source;
  const known = new Map<string, StoredFile>();

  function read(file: string): StoredFile {
    const isMeant = (name: string): boolean => tree.display(joinPath(folder, name)) === file;
    const name = isMeant(fileName) ? fileName : takeInventory(source).files.find(isMeant);
    if (name === undefined) return { refusal: "the file is no part of the skill" };
    return readStored(tree, joinPath(folder, name));
  }

  return (file) => {
    const stored = known.get(file) ?? read(file);
    known.set(file, stored);
    return stored;
  };
}

export function readStored(tree: FileTree, path: string): StoredFile {
  try {
    const bytes = tree.read(path, LIMITS.fileBytes + 1);
    if (bytes.length > LIMITS.fileBytes) return { refusal: "the file is over the size limit" };
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    const written = new TextEncoder().encode(text);
    const survives = written.length === bytes.length && written.every((byte, index) => byte === bytes[index]);
    return survives ? { path, text } : { refusal: "the file is not valid UTF-8" };
  } catch (error) {
    return { refusal: `the file cannot be read (${messageOf(error)})` };
  }
}
