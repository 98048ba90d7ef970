import { entriesOf, joinPath, LIMITS, messageOf, type FileTree } from "@skillcheck/core";
import { treeOf, type Source } from "./source.js";

/** A file's text as it is stored, BOM and line ends included, or why it cannot be edited. */
type Content = { readonly text: string } | { readonly refusal: string };

/** The text of the files that were changed, by their paths in the tree. */
export type Edits = ReadonlyMap<string, string>;

export interface Change {
  /** In the tree. */
  readonly path: string;
  readonly before: string;
  readonly after: string;
  readonly isExecutable: boolean | undefined;
}

/** A source and the changes made to it. Files go by the names that findings give them. */
export class Workspace {
  readonly source: Source;
  /** Each change makes a new map, so a report can tell whether it is about the present text. */
  edits: Edits = new Map();
  readonly #tree: FileTree;
  readonly #paths = new Map<string, string>();
  readonly #originals = new Map<string, Content>();
  /** The text that each file had when it was last downloaded. */
  readonly #saved = new Map<string, string | undefined>();

  constructor(source: Source) {
    this.source = source;
    this.#tree = treeOf(source);
    this.#list("/");
  }

  get files(): string[] {
    return [...this.#paths.keys()];
  }

  get changes(): Change[] {
    return [...this.edits].flatMap(([path, after]) => {
      const original = this.#original(path);
      const isExecutable = this.#tree.isExecutable?.(path);
      return "text" in original ? { path, before: original.text, after, isExecutable } : [];
    });
  }

  /** How many files have changes that are in no download. */
  get unsavedCount(): number {
    return [...this.edits].filter(([path, text]) => this.#saved.get(path) !== text).length;
  }

  markSaved(files: readonly string[]): void {
    for (const path of files.flatMap((file) => this.#paths.get(file) ?? []))
      this.#saved.set(path, this.edits.get(path));
  }

  has(file: string): boolean {
    return this.#paths.has(file);
  }

  isChanged(file: string): boolean {
    return this.edits.has(this.#paths.get(file) ?? "");
  }

  read(file: string): Content {
    const path = this.#paths.get(file);
    if (path === undefined) return { refusal: "There is no file to show." };
    const text = this.edits.get(path);
    return text === undefined ? this.#original(path) : { text };
  }

  write(file: string, text: string): void {
    const path = this.#paths.get(file);
    if (path === undefined) return;
    const original = this.#original(path);
    const edits = new Map(this.edits).set(path, text);
    if ("text" in original && original.text === text) edits.delete(path);
    this.edits = edits;
  }

  #list(folder: string): void {
    for (const { name, type, isLink } of entriesOf(this.#tree, folder)) {
      const path = joinPath(folder, name);
      // A link and its target are one file, with one text.
      if (type === "file") this.#paths.set(this.#tree.display(path), this.#tree.realPath(path) ?? path);
      else if (type === "folder" && !isLink) this.#list(path);
    }
  }

  #original(path: string): Content {
    const content = this.#originals.get(path) ?? contentOf(this.#tree, path);
    this.#originals.set(path, content);
    return content;
  }
}

function contentOf(tree: FileTree, path: string): Content {
  try {
    const bytes = tree.read(path, LIMITS.fileBytes + 1);
    if (bytes.length <= LIMITS.fileBytes) return decoded(bytes);
    return { refusal: `This file is not shown: it is larger than ${LIMITS.fileBytes / 2 ** 20} MiB.` };
  } catch (error) {
    return { refusal: `This file cannot be read: ${messageOf(error)}.` };
  }
}

function decoded(bytes: Uint8Array): Content {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { refusal: "This file is not UTF-8 text, so it is not shown: editing it here would damage it." };
  }
}
