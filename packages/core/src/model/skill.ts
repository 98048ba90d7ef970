import type { Layout, SkillSource } from "../discovery/skill-source.js";
import type { FileTree } from "../files/file-tree.js";
import { joinPath, nameOf } from "../files/paths.js";
import { resolvePath, type Resolution } from "../files/resolve.js";
import type { Passage, Place } from "../text/passage.js";
import { ViewHolder } from "./cached-view.js";
import type { Field } from "./fields.js";
import { readFrontmatter, type Frontmatter } from "./frontmatter.js";
import { takeInventory, type Inventory, type SkippedEntry } from "./inventory.js";
import { Markdown, type MarkdownParser } from "./markdown.js";
import { findReferences, type Reference } from "./references.js";
import { SkillFile } from "./skill-file.js";
import { isRepositoryRoot, pluginFolderOf } from "./surroundings.js";

export type SkillKind = "skill" | "command";

/** A skill or a command, as rules see it. Every view is worked out when first asked for, and kept. */
export class Skill extends ViewHolder {
  readonly source: SkillSource;
  /** SKILL.md, or a command's one file. */
  readonly main: SkillFile;
  readonly #fileTree: FileTree;
  readonly #parser: MarkdownParser;
  readonly #references = new Map<SkillFile, readonly Reference[]>();
  readonly #displayPaths = new Map<string, string>();
  #frontmatter?: Frontmatter;
  #body?: Markdown;
  #inventory?: Inventory;
  #filesByPath?: ReadonlyMap<string, SkillFile>;
  #files?: readonly SkillFile[];

  /** Its own files are read from `fileTree`, so that a cache can tell them from what skills share. */
  constructor(source: SkillSource, parser: MarkdownParser, fileTree: FileTree = source.tree) {
    super();
    this.source = source;
    this.main = new SkillFile(fileTree, source.folder, source.fileName, parser);
    this.#fileTree = fileTree;
    this.#parser = parser;
  }

  get layout(): Layout {
    return this.source.layout;
  }

  get kind(): SkillKind {
    return this.layout === "folder" || this.layout === "content" ? "skill" : "command";
  }

  /** What reports call the skill: its folder, or a command's file. */
  get path(): string {
    return this.displayPath(this.layout === "folder" ? "" : this.main.path);
  }

  /** What reports call one of its files. */
  displayPath(path: string): string {
    const shown = this.#displayPaths.get(path) ?? this.source.tree.display(joinPath(this.source.folder, path));
    this.#displayPaths.set(path, shown);
    return shown;
  }

  /** The skill as a whole: line 1 of its main file. */
  get at(): Place {
    return this.main.at;
  }

  /** The name of the skill's folder. Undefined for raw content, a command, and a skill at the top of an archive. */
  get folderName(): string | undefined {
    return (this.layout === "folder" && nameOf(this.source.folder)) || undefined;
  }

  /** The `name` field as typed, or else the name of the skill's folder or file. */
  get name(): string {
    const declared = this.kind === "skill" ? this.field("name")?.passage?.text : undefined;
    return declared || (this.folderName ?? this.main.name.replace(/\.md$/i, ""));
  }

  get isRepositoryRoot(): boolean {
    return this.layout === "folder" && isRepositoryRoot(this.source.tree, this.source.folder);
  }

  /** The root of the plugin that the skill belongs to, as a path in `source.tree`. */
  get pluginFolder(): string | undefined {
    return pluginFolderOf(this.source);
  }

  get frontmatter(): Frontmatter {
    return (this.#frontmatter ??= readFrontmatter(this.main.passage));
  }

  get fields(): readonly Field[] {
    return this.frontmatter.fields;
  }

  /** A top-level frontmatter field. If the key is repeated, the last one wins. */
  field(key: string): Field | undefined {
    return this.fields.findLast((field) => field.key === key);
  }

  /** The folded, trimmed description, unless it is absent, blank or no scalar. */
  get description(): Passage | undefined {
    const passage = this.field("description")?.passage;
    return passage?.text ? passage : undefined;
  }

  /** The Markdown after the frontmatter. */
  get body(): Markdown {
    return (this.#body ??= new Markdown(this.frontmatter.body, this.#parser));
  }

  /** The main file, then the others by path. A nested skill's files belong to that skill alone. */
  get files(): readonly SkillFile[] {
    const { folder } = this.source;
    return (this.#files ??= [
      this.main,
      ...this.#listed.files.map((path) => new SkillFile(this.#fileTree, folder, path, this.#parser)),
    ]);
  }

  get supportingFiles(): readonly SkillFile[] {
    return this.files.slice(1);
  }

  file(path: string): SkillFile | undefined {
    if (path === this.main.path) return this.main;
    return (this.#filesByPath ??= new Map(this.files.map((file) => [file.path, file]))).get(path);
  }

  /** Its folders at every depth, relative to its own. */
  get folders(): readonly string[] {
    return this.#listed.folders;
  }

  /** What its folder holds beside `files` and `folders`, and why each is left out. */
  get skipped(): readonly SkippedEntry[] {
    return this.#listed.skipped;
  }

  /** A file's Markdown; for the main file, its body. */
  markdownOf(file: SkillFile): Markdown {
    return file === this.main ? this.body : file.markdown;
  }

  /** Looks up a path relative to the skill's folder. It may lead out of the folder. */
  resolve(path: string): Resolution {
    return resolvePath(this.source.tree, this.source.folder, path);
  }

  /** The paths that the body names. */
  get references(): readonly Reference[] {
    return this.referencesIn(this.main);
  }

  referencesIn(file: SkillFile): readonly Reference[] {
    const references =
      this.#references.get(file) ?? findReferences(this.markdownOf(file), (path) => this.resolve(path));
    this.#references.set(file, references);
    return references;
  }

  /** @internal What rules have asked for so far. Asking this reads nothing. */
  get opened(): { files: readonly SkillFile[]; skipped: readonly SkippedEntry[]; bodyRefusedAt: Place | undefined } {
    return {
      files: this.#files?.slice(1) ?? [],
      skipped: this.#inventory?.skipped ?? [],
      bodyRefusedAt: this.#body?.parsingRefusedAt,
    };
  }

  get #listed(): Inventory {
    return (this.#inventory ??= takeInventory(this.source));
  }
}
