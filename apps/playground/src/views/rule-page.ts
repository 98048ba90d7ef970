import type { MarkdownNode } from "@skillcheck/core";
import { html } from "lit-html";

/** Renders the Markdown of a built-in rule's page. It is never given a skill's text. */
export function rulePageView(node: MarkdownNode): unknown {
  const content = "children" in node ? node.children.map(rulePageView) : "value" in node ? node.value : undefined;
  if (node.type === "heading") {
    if (node.depth === 1) return html`<h2>${content}</h2>`;
    return node.depth === 2 ? html`<h3>${content}</h3>` : html`<h4>${content}</h4>`;
  }
  return ELEMENTS[node.type]?.(content) ?? content;
}

// prettier-ignore
const ELEMENTS: Partial<Record<MarkdownNode["type"], (content: unknown) => unknown>> = {
  paragraph: (content) => html`<p>${content}</p>`,
  inlineCode: (content) => html`<code>${content}</code>`,
  code: (content) => html`<pre><code>${content}</code></pre>`,
  list: (content) => html`<ul>${content}</ul>`,
  listItem: (content) => html`<li>${content}</li>`,
  table: (content) => html`<table>${content}</table>`,
  tableRow: (content) => html`<tr>${content}</tr>`,
  tableCell: (content) => html`<td>${content}</td>`,
};
