import { lockOverview, type RunResult } from "@skillcheck/core";
import { markup, type Content } from "./html.js";
import { bullets, table } from "./parts.js";

/** What is new, changed and gone since an audit's lock was written. */
export function lockSection(result: RunResult): Content {
  const overview = lockOverview(result);
  if (!overview) return undefined;
  const rows = overview.rows.map(({ label, items }) => [label, bullets(items)]);
  return markup`<section><h2>${overview.title}</h2><div class="card padded">${table("Lock", ["State", "Skills"], rows)}</div></section>`;
}
