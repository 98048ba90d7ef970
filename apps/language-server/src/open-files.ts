import { fileURLToPath } from "node:url";
import { diskTree, treePath } from "@skillcheck/node";
import type { TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";

export const BOM = "\uFEFF";

/** One version of a file that the editor holds. */
export interface OpenFile {
  readonly uri: string;
  readonly version: number;
  readonly path: string;
  /** As the editor has it. */
  readonly text: string;
  /** As saving would store it. Most editors keep a BOM out of the text, and write it back. */
  readonly stored: string;
}

/** Undefined for a document that is not on the local disk, such as an untitled buffer or an old revision. */
export function pathOf(uri: string): string | undefined {
  try {
    return treePath(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export class OpenFiles {
  readonly #documents: TextDocuments<TextDocument>;
  /** Files whose editor shows the BOM as text. If it is gone from the text, the user removed it. */
  readonly #showingBom = new Set<string>();

  constructor(documents: TextDocuments<TextDocument>) {
    this.#documents = documents;
    documents.onDidChangeContent(({ document }) => {
      if (document.getText().startsWith(BOM)) this.#showingBom.add(document.uri);
    });
    documents.onDidClose(({ document }) => this.#showingBom.delete(document.uri));
  }

  all(): OpenFile[] {
    return this.#documents.all().flatMap((document) => {
      const { uri, version } = document;
      const path = pathOf(uri);
      if (path === undefined) return [];
      const text = document.getText();
      const hidesBom = !this.#showingBom.has(uri) && hasBomOnDisk(path);
      return { uri, version, path, text, stored: hidesBom ? BOM + text : text };
    });
  }
}

function hasBomOnDisk(path: string): boolean {
  try {
    return Buffer.from(BOM).equals(diskTree().read(path, 3));
  } catch {
    return false;
  }
}
