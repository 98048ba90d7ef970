import { visibleLine } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { BLANK } from "../example.js";
import { sourceOfPicked } from "../files/intake.js";
import type { Playground } from "../playground.js";
import { dialogs } from "./dialogs.js";
import { editorPane } from "./editor-pane.js";
import { below, bullets, thenFocusResults, type View } from "./parts.js";
import { results } from "./results.js";
import { verdict } from "./verdict.js";

export function page(playground: Playground): TemplateResult {
  return html`<header>
      <h1>skillcheck <span class="muted">playground</span></h1>
      <p class="muted">Checks Agent Skills in your browser. Nothing is uploaded.</p>
      <div class="buttons">
        <button @click=${() => playground.open(Promise.resolve(BLANK))}>New</button>
        ${picker(playground, "Open a folder", true)} ${picker(playground, "Open a file or archive", false)}
      </div>
    </header>
    ${packs(playground)}
    <main>
      <div id="summary" aria-busy=${playground.isBusy}>
        ${verdict(playground)}
        <div id="notice" role="status">${notice(playground)}</div>
      </div>
      ${editorPane(playground)} ${results(playground)}
    </main>
    ${dialogs(playground)}
    <div class="drop-hint" aria-hidden="true">Drop a folder, a SKILL.md, or a .zip, .skill or .tgz archive</div>`;
}

function picker(playground: Playground, label: string, isFolder: boolean): TemplateResult {
  const id = isFolder ? "folder-picker" : "file-picker";
  function onPick({ target }: { target: HTMLInputElement }): void {
    void playground.open(sourceOfPicked([...(target.files ?? [])]));
    // The same folder can then be picked again, once it has changed on disk.
    target.value = "";
  }
  return html`<button @click=${() => document.getElementById(id)?.click()}>${label}</button>
    <input
      id=${id}
      type="file"
      hidden
      ?webkitdirectory=${isFolder}
      accept=${isFolder ? "" : ".md,.markdown,.zip,.skill,.tgz,.gz"}
      @change=${onPick}
    />`;
}

function packs(playground: Playground): TemplateResult {
  const choices = playground.offer?.packs.map(({ name, summary }) => {
    const onChange = ({ target }: { target: HTMLInputElement }): void => playground.choosePack(name, target.checked);
    return html`<label title=${summary}>
      <input type="checkbox" value=${name} .checked=${playground.packs.includes(name)} @change=${onChange} />${name}
    </label>`;
  });
  return html`<div id="packs" role="group" aria-label="Packs"><span class="muted">Packs</span>${choices}</div>`;
}

function notice(playground: Playground): View {
  if (!playground.notice) return undefined;
  const { text, isError, details = [], action } = playground.notice;
  const lines = details.map(
    (detail) => `${below(playground.workspace.source.name, detail.file)}:${detail.line}: ${detail.text}`,
  );
  return html`<span class=${isError ? "error" : "plain"}>${visibleLine(text)}</span>
    ${action && html`<button class="link" @click=${thenFocusResults(action.act)}>${action.label}</button>`}
    <button class="link" @click=${thenFocusResults(() => playground.dismiss())}>Dismiss</button>
    ${bullets(lines)}`;
}
