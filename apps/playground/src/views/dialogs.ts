import { plural, visibleLine } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Playground } from "../playground.js";
import type { View } from "./parts.js";
import { rulePageView } from "./rule-page.js";

export function dialogs(playground: Playground): TemplateResult {
  return html`${modal(playground, "question", "Unsaved changes", question(playground))}
  ${modal(playground, "rule-page", playground.explained ?? "", explanation(playground))}`;
}

/** It is open while it has content. */
function modal(playground: Playground, id: string, label: string, content: View): TemplateResult {
  function follow(dialog: Element | undefined): void {
    if (!(dialog instanceof HTMLDialogElement)) return;
    if (!content) dialog.close();
    // The content is rendered after this call, and holds the button that is to get the focus.
    else queueMicrotask(() => dialog.open || dialog.showModal());
  }
  return html`<dialog id=${id} class="card" aria-label=${label} ${ref(follow)} @cancel=${() => playground.goBack()}>
    ${content}
  </dialog>`;
}

function question(playground: Playground): View {
  const { pending, workspace } = playground;
  if (!pending) return undefined;
  const { source, unsavedCount } = workspace;
  const changed = source.kind === "text" ? source.name : `${plural(unsavedCount, "file")} of ${source.name}`;
  const next = pending.source.kind === "text" ? "another skill" : pending.source.name;
  return html`<h2>Replace your unsaved changes?</h2>
    <p>You changed ${visibleLine(changed)} here. Opening ${visibleLine(next)} replaces that.</p>
    <div class="buttons">
      <button autofocus @click=${() => playground.goBack()}>Keep editing</button>
      <button @click=${() => playground.replace()}>Discard them</button>
      <button class="primary" @click=${() => playground.saveAndReplace()}>Download them first</button>
    </div>`;
}

function explanation(playground: Playground): View {
  const page = playground.report?.rulePages.get(playground.explained ?? "");
  if (!page) return undefined;
  return html`<button class="close" autofocus @click=${() => playground.goBack()}>Close</button>
    <article>${rulePageView(page)}</article>`;
}
