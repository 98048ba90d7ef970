import { figure, visibleLine, type SkillResult } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Playground } from "../playground.js";
import { below, tallyOf, type View } from "./parts.js";

type Choice = readonly [value: string, label: string];

export function editorPane(playground: Playground): TemplateResult {
  const { workspace, file, editor } = playground;
  const content = workspace.read(file);
  const text = "text" in content ? content.text : undefined;
  const changed = workspace.source.kind === "text" ? 0 : workspace.edits.size;
  return html`<section id="source" class="card" aria-label="Editor">
    <div class="bar">${skillChooser(playground)} ${fileChooser(playground)}</div>
    <div class="sheet" ?hidden=${text === undefined}>${editor.element}</div>
    ${"refusal" in content ? html`<p class="refusal muted">${visibleLine(content.refusal)}</p>` : undefined}
    <div class="bar">
      <span class="keys muted"><kbd>F8</kbd> next finding · <kbd>Tab</kbd> leaves the editor</span>
      <div class="buttons">
        <button ?disabled=${text === undefined} @click=${() => playground.copy(text ?? "")}>Copy</button>
        <button ?disabled=${text === undefined} @click=${() => playground.downloadFile(text ?? "")}>Download</button>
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
  const choices = skills.map(({ file, path, findings, security }): Choice => {
    const decision = security && security.decision !== "allow" ? `${security.decision}, ` : "";
    return [file, `${below(playground.workspace.source.name, path)} (${decision}${tallyOf(findings)})`];
  });
  return chooser("Skill", choices, playground.skill?.file, (file) => playground.showSkill(file));
}

function fileChooser(playground: Playground): TemplateResult {
  const { workspace, skill, report } = playground;
  if (workspace.source.kind === "text") return html`<code>${visibleLine(playground.file)}</code>`;
  const own = workspace.files.filter((file) => report?.result.skills.length === 1 || !skill || holds(skill, file));
  const beside = (report?.result.findings ?? []).filter(({ file }) => workspace.has(file));
  const faulty = beside.map(({ file }) => file);
  const choices = [...new Set([skill?.file ?? playground.file, ...own, ...faulty, playground.file])].map(
    (file): Choice => {
      const findings = [...(skill?.findings ?? []), ...beside].filter((finding) => finding.file === file);
      const notes = [
        ...(findings.length > 0 ? [tallyOf(findings)] : []),
        ...(workspace.isChanged(file) ? ["changed"] : []),
      ];
      return [file, below(skill?.path, file) + (notes.length > 0 ? ` (${notes.join(", ")})` : "")];
    },
  );
  return chooser("File", choices, playground.file, (file) => playground.showFile(file));
}

const holds = ({ path }: SkillResult, file: string): boolean => path === "." || file.startsWith(`${path}/`);

function chooser(
  label: string,
  choices: readonly Choice[],
  chosen: string | undefined,
  choose: (value: string) => void,
): TemplateResult {
  const options = choices.map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${visibleLine(text)}</option>`,
  );
  return html`<label class="chooser">
    <span class="muted">${label}</span>
    <select aria-label=${label} @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value)}>
      ${options}
    </select>
  </label>`;
}
