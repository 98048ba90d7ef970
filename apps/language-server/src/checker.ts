import { collectionFolderOf, isWithin, messageOf } from "@skillcheck/core";
import { checkFiles, type CheckedFile } from "./check-files.js";
import { comparedPartOf, withEarlierComparison } from "./collection-findings.js";
import { pathOf, type OpenFile, type OpenFiles } from "./open-files.js";
import type { Project } from "./project.js";
import type { Workspace } from "./workspace.js";

/** Long enough to take in the edits that queued up during a check. */
const BURST_MS = 2;
const PAUSE_MS = 600;

interface CheckerHost {
  /** `checked` is undefined for a file that is closed or belongs to no skill. */
  readonly publish: (uri: string, version: number | undefined, checked: CheckedFile | undefined) => void;
}

/**
 * Decides what is checked when. After an edit, only that skill is checked. It is compared with its siblings when a file
 * is opened or saved, or after a pause.
 */
export class Checker {
  readonly #files: OpenFiles;
  readonly #workspace: Workspace;
  readonly #host: CheckerHost;
  readonly #checked = new Map<string, CheckedFile | undefined>();
  readonly #edited = new Set<string>();
  #isAllDue = false;
  #soon: NodeJS.Timeout | undefined;
  #afterPause: NodeJS.Timeout | undefined;

  constructor(files: OpenFiles, workspace: Workspace, host: CheckerHost) {
    this.#files = files;
    this.#workspace = workspace;
    this.#host = host;
  }

  /** Also for a file that has just been opened. */
  noteEdit(uri: string): void {
    this.#edited.add(uri);
    this.#afterPause?.refresh();
    this.#schedule();
  }

  /** For files that were saved, made or deleted, in the editor or outside it. */
  noteWritten(uris: readonly string[]): void {
    const paths = uris.flatMap((uri) => pathOf(uri) ?? []).filter((path) => !path.includes("/.git/"));
    const collections = [...this.#checked.values()].flatMap((file) =>
      file?.skill ? collectionFolderOf(file.skill.source) : (file?.plugins.map(({ folder }) => folder) ?? []),
    );
    const matters = (path: string): boolean =>
      /\/skill\.md$/i.test(path) || collections.some((folder) => isWithin(folder, path));
    if (paths.some(matters)) this.checkAll();
  }

  noteClosed(uri: string): void {
    // Its unsaved text is gone, and the other files were checked against that.
    if (this.#checked.get(uri)) this.checkAll();
    this.#checked.delete(uri);
    this.#host.publish(uri, undefined, undefined);
  }

  checkAll(): void {
    this.#isAllDue = true;
    this.#schedule();
  }

  /** The result for the file's latest text, after any pending check. */
  async current(uri: string): Promise<CheckedFile | undefined> {
    await this.#checkWhatIsDue();
    return this.#checked.get(uri);
  }

  #schedule(): void {
    clearTimeout(this.#soon);
    this.#soon = setTimeout(() => void this.#checkWhatIsDue(), BURST_MS);
  }

  async #checkWhatIsDue(): Promise<void> {
    await this.#workspace.loaded();
    if (!this.#isAllDue && this.#edited.size === 0) return;
    const open = this.#files.all();
    const isNew = ({ uri }: OpenFile): boolean => !this.#checked.has(uri);
    const withSiblings = this.#isAllDue || open.some(isNew);
    const mainOf = (uri: string): string => this.#checked.get(uri)?.skill?.path ?? uri;
    const editedSkills = new Set([...this.#edited].map(mainOf));
    const due = open.filter(({ uri }) => withSiblings || editedSkills.has(mainOf(uri)));
    this.#edited.clear();
    this.#isAllDue = false;
    if (withSiblings) this.#cancelPause();

    for (const project of new Set(due.map(({ path }) => this.#workspace.projectOf(path)))) {
      const own = due.filter(({ path }) => this.#workspace.projectOf(path) === project);
      const checked = attempt(project, () => checkFiles(own, project, { open, withSiblings }));
      for (const { uri, version } of own) {
        const fresh = checked.find((file) => file.uri === uri);
        const file = fresh && !withSiblings ? this.#withComparison(fresh) : fresh;
        this.#checked.set(uri, file);
        this.#host.publish(uri, version, file);
      }
    }
  }

  #withComparison(alone: CheckedFile): CheckedFile {
    const earlier = this.#checked.get(alone.uri);
    const carried = earlier ? withEarlierComparison(alone, earlier) : alone;
    if (!earlier || comparedPartOf(earlier) !== comparedPartOf(alone)) {
      this.#afterPause ??= setTimeout(() => this.checkAll(), PAUSE_MS);
    }
    return carried;
  }

  #cancelPause(): void {
    clearTimeout(this.#afterPause);
    this.#afterPause = undefined;
  }
}

/** An editor without diagnostics looks like a pass, so failures are shown to the user. */
function attempt(project: Project, check: () => CheckedFile[]): CheckedFile[] {
  try {
    const checked = check();
    project.tell("check");
    return checked;
  } catch (error) {
    project.tell("check", `skillcheck could not check the open skills. ${messageOf(error)}`);
    return [];
  }
}
