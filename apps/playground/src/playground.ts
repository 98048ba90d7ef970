import { allFindings, applyFixes, messageOf, nameOf, plural, type Finding, type SkillResult } from "@skillcheck/core";
import { Checker, TIME_LIMIT_SECONDS, type CheckerEvents } from "./checking/checker.js";
import type { Job, Offer, Report } from "./checking/messages.js";
import { Editor } from "./editor/editor.js";
import { download, zipOf } from "./files/download.js";
import type { Source } from "./files/source.js";
import { Workspace, type Edits } from "./files/workspace.js";

const TYPING_PAUSE_MS = 200;
const STOPPED =
  `The check was stopped after ${TIME_LIMIT_SECONDS} seconds without finishing a skill, so there is no result. ` +
  "Change the text or the packs, or run skillcheck from the command line, which parses Markdown faster.";
const NONE_KEPT = "No fix was kept: each would have caused another fault. They can still be applied one at a time.";

/** What the last action did, and how to undo it. */
interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly undo?: () => void;
}

/** The page's state, and all that a user can do to it. */
export class Playground {
  readonly editor = new Editor({ onType: (text) => this.#onType(text), onFix: (finding) => this.fix(finding) });
  workspace: Workspace;
  file = "";
  offer: Offer | undefined;
  packs: readonly string[] = [];
  /** While `isBusy`, it describes an earlier text. */
  report: Report | undefined;
  /** Why there is no report. */
  failure: string | undefined;
  notice: Notice | undefined;
  isBusy = true;

  readonly #render: () => void;
  readonly #checker = new Checker({
    onReady: (offer) => this.#onReady(offer),
    onOutcome: (job, outcome) => this.#onOutcome(job, outcome),
  });
  /** The main file of the skill that is shown. */
  #skillFile: string | undefined;
  #awaited: Job | undefined;
  /** Identifies the latest drop, so that an earlier one that loads more slowly cannot replace it. */
  #reading: Promise<Source> | undefined;
  #saved: Edits | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(source: Source, render: () => void) {
    this.#render = render;
    this.workspace = new Workspace(source);
    this.file = source.name;
  }

  get skill(): SkillResult | undefined {
    const skills = this.report?.result.skills;
    return skills?.find(({ file }) => file === this.#skillFile) ?? skills?.[0];
  }

  get hasUnsavedChanges(): boolean {
    return this.workspace.edits.size > 0 && this.workspace.edits !== this.#saved;
  }

  get safeFixCount(): number {
    const findings = this.report ? allFindings(this.report.result) : [];
    return findings.filter((finding) => finding.fix?.safety === "safe" && this.canFix(finding)).length;
  }

  canFix({ fix, file }: Finding): boolean {
    return fix !== undefined && "text" in this.workspace.read(file);
  }

  async open(reading: Promise<Source>): Promise<void> {
    this.#reading = reading;
    this.#tell({ text: "Reading…" });
    try {
      const [opened, previous] = [new Workspace(await reading), this.workspace];
      if (this.#reading !== reading) return;
      this.#switchTo(opened, { text: `Opened ${opened.source.name}.`, undo: () => this.#switchTo(previous) });
    } catch (error) {
      this.#tell({ text: messageOf(error), isError: true });
    }
  }

  dismiss(): void {
    this.#tell(undefined);
  }

  choosePack(name: string, isOn: boolean): void {
    this.packs = isOn ? [...this.packs, name] : this.packs.filter((pack) => pack !== name);
    this.check();
  }

  showSkill(mainFile: string): void {
    this.#skillFile = mainFile;
    this.showFile(mainFile);
  }

  showFile(file: string): void {
    this.file = file;
    this.#refresh();
  }

  reveal(finding: Finding): void {
    this.showFile(finding.file);
    this.editor.select(finding);
  }

  /** A fix names places in the text that was checked, so it waits for the report on the present one. */
  fix({ fix, file }: Finding): void {
    const content = this.workspace.read(file);
    if (this.isBusy || !fix || !("text" in content)) return;
    this.showFile(file);
    this.#change(`Applied: ${fix.title}.`, new Map([[file, applyFixes(content.text, [fix]).text]]));
  }

  fixAll(): void {
    if (this.safeFixCount > 0) this.#submit("fix");
  }

  check(): void {
    this.#submit("check");
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#noteSaved();
      this.#tell({ text: `Copied ${this.file}.` });
    } catch (error) {
      this.#tell({ text: `The browser did not allow copying (${messageOf(error)}). Use Download.`, isError: true });
    }
  }

  downloadFile(text: string): void {
    download(nameOf(this.file), text);
    this.#noteSaved();
  }

  downloadChanges(): void {
    const { source, edits } = this.workspace;
    download(`${source.name.replace(/\.\w+$/, "")}-changes.zip`, zipOf(edits));
    this.#saved = edits;
  }

  #noteSaved(): void {
    const { edits } = this.workspace;
    if (edits.size === 1 && this.workspace.isChanged(this.file)) this.#saved = edits;
  }

  #onReady(offer: Offer): void {
    if (this.offer) return;
    this.offer = offer;
    this.packs = offer.packs.filter(({ isDefault }) => isDefault).map(({ name }) => name);
    this.check();
  }

  #onType(text: string): void {
    this.workspace.write(this.file, text);
    this.#awaited = this.notice = undefined;
    this.isBusy = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.check(), TYPING_PAUSE_MS);
    this.#render();
  }

  #onOutcome(...[job, outcome]: Parameters<CheckerEvents["onOutcome"]>): void {
    if (job !== this.#awaited) return;
    if (outcome.type === "fixed") {
      const { count, texts } = outcome;
      return this.#change(count > 0 ? `Applied ${plural(count, "safe fix", "safe fixes")}.` : NONE_KEPT, texts);
    }
    this.isBusy = false;
    this.report = outcome.type === "checked" ? outcome.report : undefined;
    this.failure = outcome.type === "stopped" ? STOPPED : outcome.type === "failed" ? outcome.message : undefined;
    this.#refresh();
  }

  #switchTo(workspace: Workspace, notice?: Notice): void {
    const { files } = workspace;
    this.workspace = workspace;
    this.file = files.find((file) => nameOf(file).toLowerCase() === "skill.md") ?? files[0] ?? "";
    this.#skillFile = this.file;
    this.report = this.failure = undefined;
    this.notice = notice;
    this.check();
  }

  #change(text: string, texts: ReadonlyMap<string, string>): void {
    const { edits } = this.workspace;
    for (const [file, mended] of texts) this.workspace.write(file, mended);
    const undo = (): void => {
      this.workspace.edits = edits;
      this.notice = undefined;
      this.check();
    };
    this.notice = { text, undo: texts.size > 0 ? undo : undefined };
    this.check();
  }

  #submit(task: Job["task"]): void {
    const { source, edits } = this.workspace;
    const packs = this.offer?.packs.map(({ name }) => name).filter((name) => this.packs.includes(name));
    clearTimeout(this.#pause);
    this.isBusy = true;
    this.#awaited = packs && { task, source, edits, packs };
    if (this.#awaited) this.#checker.submit(this.#awaited);
    else this.#checker.wake();
    this.#refresh();
  }

  #tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.#render();
  }

  #refresh(): void {
    const content = this.workspace.read(this.file);
    this.editor.show(this.workspace, this.file, "text" in content ? content.text : "");
    if (!this.isBusy) {
      const findings = this.report ? [...allFindings(this.report.result), ...this.report.beside] : [];
      this.editor.mark(findings.filter(({ file }) => file === this.file));
    }
    this.#render();
  }
}
