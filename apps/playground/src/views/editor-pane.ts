import { figure, tallyOf, visibleLine } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Playground } from "../playground.js";
import { below, type View } from "./parts.js";

type Choice = readonly [value: string, label: string];

export function editorPane(playground: Playground): TemplateResult {
  const { workspace, file, editor } = playground;
  const content = workspace.read(file);
  const text = "text" in content ? content.text : undefined;
  // A repository has thousands of files to list, which is too slow for each keystroke.
  const choosers = guard([workspace, playground.report, playground.skill, file], () => [
    skillChooser(playground),
    fileChooser(playground),
  ]);
  const changed = workspace.source.kind === "text" ? 0 : workspace.edits.size;
  return html`<section id="source" class="card" aria-label="Editor">
    <div class="bar">${choosers}</div>
    <div class="sheet" ?hidden=${text === undefined}>${editor.element}</div>
    ${"refusal" in content ? html`<p class="refusal muted">${visibleLine(content.refusal)}</p>` : undefined}
    <div class="bar">
      <span class="keys muted"><kbd>F8</kbd> next finding · <kbd>Tab</kbd> leaves the editor</span>
      <div class="buttons">
        <button ?disabled=${text === undefined} @click=${() => playground.copy(text ?? "")}>Copy</button>
        <button ?disabled=${text === undefined} @click=${() => playground.downloadFile()}>Download</button>
        <button ?hidden=${changed === 0} @click=${() => playground.downloadChanges()}>
          Download changes (${figure(changed)})
        </button>
      </div>
    </div>
  </section>`;
}

function skillChooser(playground: Playground): View {
  const skills = playground.report?.result.skills ?? [];
  if (skills.length < 2) return undefined;
  const choices = skills.map(({ file, name, path, findings, security }): Choice => {
    const decision = security && security.decision !== "allow" ? `${security.decision}, ` : "";
    return [file, `${name} (${decision}${tallyOf(findings)}) · ${below(playground.workspace.source.name, path)}`];
  });
  return chooser("Skill", options(choices, playground.skill?.file), (file) => playground.showSkill(file));
}

function fileChooser(playground: Playground): TemplateResult {
  const { workspace, skill, report } = playground;
  if (workspace.source.kind === "text") return html`<code>${visibleLine(playground.file)}</code>`;
  const taken = new Set(report?.result.skills.map(({ path }) => path));
  const isOwn = (file: string): boolean => skill !== undefined && foldersOf(file).includes(skill.path);
  const own = new Set([skill?.file ?? [], workspace.files.filter(isOwn)].flat());
  const outside = workspace.files.filter((file) => !own.has(file) && !foldersOf(file).some((it) => taken.has(it)));
  const findings = [...(skill?.findings ?? []), ...(report?.result.findings ?? [])];
  const choiceOf = (file: string): Choice => {
    const found = findings.filter((finding) => finding.file === file);
    const notes = [...(found.length > 0 ? [tallyOf(found)] : []), ...(workspace.isChanged(file) ? ["changed"] : [])];
    const name = below(own.has(file) && file !== skill?.path ? skill?.path : workspace.source.name, file);
    return [file, name + (notes.length > 0 ? ` (${notes.join(", ")})` : "")];
  };
  const others = [...new Set([...outside, playground.file])].filter((file) => !own.has(file));
  const choices = html`${options([...own].map(choiceOf), playground.file)}
  ${others.length > 0 ? html`<optgroup label="Other files">${options(others.map(choiceOf), playground.file)}</optgroup>` : undefined}`;
  return chooser("File", choices, (file) => playground.showFile(file));
}

/** The paths that a skill which holds the file could have. A command's is the file's own. */
const foldersOf = (file: string): string[] => [
  ".",
  ...file.split("/").map((_, index, steps) => steps.slice(0, index + 1).join("/")),
];

function options(choices: readonly Choice[], chosen: string | undefined): TemplateResult[] {
  return choices.map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${visibleLine(text)}</option>`,
  );
}

function chooser(label: string, choices: unknown, choose: (value: string) => void): TemplateResult {
  return html`<label class="chooser">
    <span class="muted">${label}</span>
    <select aria-label=${label} @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value)}>
      ${choices}
    </select>
  </label>`;
}
