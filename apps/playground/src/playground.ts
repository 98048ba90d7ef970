import {
  errorsFirst,
  allFindings,
  applyFixes,
  messageOf,
  nameOf,
  type Finding,
  type Location,
  type SkillResult,
} from "@skillcheck/core";
import { Checker, TIME_LIMIT_SECONDS, type CheckerEvents } from "./checking/checker.js";
import type { Job, Offer, Report } from "./checking/messages.js";
import { Editor } from "./editor/editor.js";
import { downloadChanges, downloadFile, formatFor, type ChangesFormat } from "./files/download.js";
import type { Source } from "./files/source.js";
import { Workspace } from "./files/workspace.js";
import { noticeOfFixes, type Notice } from "./notice.js";

const TYPING_PAUSE_MS = 200;
const STOPPED =
  `The check was stopped after ${TIME_LIMIT_SECONDS} seconds without finishing a skill, so there is no result. ` +
  "Change the text or the packs, or run skillcheck from the command line, which parses Markdown faster.";
const FIXES_OVERTAKEN = "No fix was applied, since the text changed meanwhile.";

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
  /** Why the last drop could not be opened. It hides the report, which would be taken for that drop's. */
  refusal: string | undefined;
  /** What replaces the workspace, once the user has said what becomes of the unsaved changes. */
  pending: Workspace | undefined;
  /** The id of the rule whose page is open. */
  explained: string | undefined;
  notice: Notice | undefined;
  isBusy = true;

  readonly #render: () => void;
  readonly #checker = new Checker({
    onReady: (offer) => this.#onReady(offer),
    onOutcome: (job, outcome) => this.#onOutcome(job, outcome),
  });
  /** The main file of the skill that is shown. Undefined until the user or the first report has chosen one. */
  #skillFile: string | undefined;
  #awaited: Job | undefined;
  /** Identifies the latest drop, so that an earlier one that loads more slowly cannot replace it. */
  #reading: Promise<Source> | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(source: Source, render: () => void) {
    this.#render = render;
    this.workspace = new Workspace(source);
    this.file = this.#skillFile = source.name;
  }

  get skill(): SkillResult | undefined {
    const skills = this.report?.result.skills;
    return skills?.find(({ file }) => file === this.#skillFile) ?? skills?.[0];
  }

  get safeFixCount(): number {
    const findings = this.report ? allFindings(this.report.result) : [];
    return findings.filter((finding) => finding.fix?.safety === "safe" && this.canFix(finding)).length;
  }

  get #isFixing(): boolean {
    return this.isBusy && this.#awaited?.task === "fix";
  }

  canFix({ fix, file }: Finding): boolean {
    return fix !== undefined && "text" in this.workspace.read(file);
  }

  async open(reading: Promise<Source>): Promise<void> {
    this.#reading = reading;
    this.refusal = this.pending = this.explained = undefined;
    this.#tell({ text: "Reading…" });
    try {
      const opened = new Workspace(await reading);
      if (this.#reading !== reading) return;
      this.pending = opened;
      if (this.workspace.unsavedCount === 0) return this.replace();
    } catch (error) {
      if (this.#reading !== reading) return;
      this.refusal = messageOf(error);
    }
    this.#tell(undefined);
  }

  /** Opens what is pending. `advice` is about the download that saved the changes. */
  replace(advice = ""): void {
    const [opened, previous] = [this.pending, this.workspace];
    if (!opened) return;
    const action = { label: "Undo", act: () => this.#switchTo(previous) };
    this.#switchTo(opened, { text: `Opened ${opened.source.name}. ${advice}`.trim(), action });
  }

  saveAndReplace(): void {
    const { workspace, file, report } = this;
    this.replace(
      workspace.source.kind === "text"
        ? downloadFile(workspace, file, report?.folderName)
        : downloadChanges(workspace, formatFor(workspace.source)),
    );
  }

  /** Leaves a question, a refusal or a rule's page, and changes nothing. */
  goBack(): void {
    this.refusal = this.pending = this.explained = undefined;
    this.#render();
  }

  explain(rule: string): void {
    this.explained = rule;
    this.#render();
  }

  dismiss(): void {
    this.#tell(undefined);
  }

  choosePack(name: string, isOn: boolean): void {
    this.packs = isOn ? [...this.packs, name] : this.packs.filter((pack) => pack !== name);
    // Fixes that are under way end with a check, which will use the new choice.
    if (this.#isFixing) this.#render();
    else this.check();
  }

  showSkill(mainFile: string): void {
    this.#skillFile = mainFile;
    this.showFile(mainFile);
  }

  showFile(file: string): void {
    this.#skillFile ??= this.file;
    this.file = file;
    this.#refresh();
  }

  reveal(location: Location): void {
    this.showFile(location.file);
    this.editor.select(location);
  }

  /** A fix names places in the text that was checked, so it waits for the report on the present one. */
  fix({ fix, file }: Finding): void {
    const content = this.workspace.read(file);
    if (this.isBusy || !fix || !("text" in content)) return;
    this.showFile(file);
    this.#change({ text: `Applied: ${fix.title}.` }, new Map([[file, applyFixes(content.text, [fix]).text]]));
  }

  fixAll(): void {
    if (this.safeFixCount === 0 || this.#isFixing) return;
    this.notice = { text: "Applying the safe fixes…" };
    this.#submit("fix");
  }

  check(): void {
    this.#submit("check");
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell({ text: `Copied ${this.file}.` });
    } catch (error) {
      this.#tell({ text: `The browser did not allow copying (${messageOf(error)}). Use Download.`, isError: true });
    }
  }

  downloadFile(): void {
    this.#tell({ text: downloadFile(this.workspace, this.file, this.isBusy ? undefined : this.report?.folderName) });
  }

  downloadChanges(format: ChangesFormat = formatFor(this.workspace.source)): void {
    const other = format === "zip" ? "patch" : "zip";
    const action = { label: `Get a ${other} instead`, act: () => this.downloadChanges(other) };
    this.#tell({ text: downloadChanges(this.workspace, format), action });
  }

  #onReady(offer: Offer): void {
    if (this.offer) return;
    this.offer = offer;
    this.packs = offer.packs.filter(({ isDefault }) => isDefault).map(({ name }) => name);
    this.check();
  }

  #onType(text: string): void {
    this.workspace.write(this.file, text);
    this.#skillFile ??= this.file;
    this.notice = this.#isFixing ? { text: FIXES_OVERTAKEN } : undefined;
    this.#awaited = this.refusal = undefined;
    this.isBusy = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.check(), TYPING_PAUSE_MS);
    this.#render();
  }

  #onOutcome(...[job, outcome]: Parameters<CheckerEvents["onOutcome"]>): void {
    if (job !== this.#awaited) return;
    if (outcome.type === "fixed") return this.#change(noticeOfFixes(outcome), outcome.texts);
    if (this.#isFixing) this.notice = { text: "No fix was applied.", isError: true };
    this.isBusy = false;
    this.report = outcome.type === "checked" ? outcome.report : undefined;
    this.failure = outcome.type === "stopped" ? STOPPED : outcome.type === "failed" ? outcome.message : undefined;
    if (this.report && this.#skillFile === undefined) this.#showWorst(this.report);
    else this.#refresh();
  }

  #showWorst({ result: { skills, findings } }: Report): void {
    const [worst] = skills;
    const error = errorsFirst([...(worst?.findings ?? []), ...findings]).find(
      ({ severity, file }) => severity === "error" && this.workspace.has(file),
    );
    this.#skillFile = worst?.file;
    this.showFile(error?.file ?? worst?.file ?? this.file);
    if (error) this.editor.scrollTo(error);
  }

  #switchTo(workspace: Workspace, notice?: Notice): void {
    const { files } = workspace;
    this.workspace = workspace;
    this.file = files.find((file) => nameOf(file).toLowerCase() === "skill.md") ?? files[0] ?? "";
    this.#skillFile = this.report = this.failure = this.refusal = this.pending = undefined;
    this.notice = notice;
    this.check();
  }

  #change(notice: Notice, texts: ReadonlyMap<string, string>): void {
    const { edits } = this.workspace;
    for (const [file, mended] of texts) this.workspace.write(file, mended);
    const act = (): void => {
      this.workspace.edits = edits;
      this.notice = undefined;
      this.check();
    };
    this.notice = { ...notice, action: texts.size > 0 ? { label: "Undo", act } : undefined };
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
      const findings = this.report ? allFindings(this.report.result) : [];
      this.editor.mark(findings.filter(({ file }) => file === this.file));
    }
    this.#render();
  }
}
