import type { Node } from "jsonc-parser";

export interface PartFile {
  readonly path: string;
  /** A command or an agent, which has frontmatter and load-time commands of its own. */
  readonly isPrompt?: boolean;
  /** The usual name of a file of its kind, by which the scan knows how to read it. */
  readonly readAs?: string;
  /** What is scanned, where only some of the file is in use. */
  readonly text?: string;
}

/**
 * Files outside the skills that are installed or run with some of them, and so count for those skills' decisions: the
 * rest of a `plugin`, an `installer` script above them, or `shared` files that a skill names.
 */
export interface Part {
  readonly kind: "plugin" | "installer" | "shared";
  readonly root: string;
  readonly files: readonly PartFile[];
  /** The paths of the skills that it counts for. */
  readonly skills: readonly string[];
}

export const plainFile = (path: string): PartFile => ({ path });

/** A manifest, or a marketplace's entry, that declares a plugin. */
export interface Declaration {
  readonly file: string;
  readonly node: Node | undefined;
  /** For an entry, the marketplace without the other entries. Empty where the entry gives no hook or server. */
  readonly text?: string;
}
