export const STYLE = `
:root {
  color-scheme: light;
  --page: #f6f7f9; --card: #fff; --sunk: #f1f3f6; --line: #d9dee5; --text: #1b222c; --muted: #566171;
  --error: #b91c26; --warning: #855400; --suggestion: #1259b8; --good: #166c39;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #0f1318; --card: #181d25; --sunk: #10141a; --line: #2f3845; --text: #e4e9f0; --muted: #9ba7b7;
    --error: #ff8d8a; --warning: #e9b949; --suggestion: #82b8ff; --good: #66cf8d;
  }
}
.error { --tone: var(--error) }
.warning { --tone: var(--warning) }
.suggestion { --tone: var(--suggestion) }
.good { --tone: var(--good) }
.plain { --tone: var(--text) }

* { box-sizing: border-box }
[hidden], #shown:empty, #results > .card:not(:has(> details:not([hidden]), .skill:not([hidden]))),
#plugins:not(:has(.panel:not([hidden]))) { display: none !important }
body {
  max-width: 70rem; margin: 0 auto; padding: 1.75rem 1.25rem 3rem; background: var(--page); color: var(--text);
  font: 0.9375rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1, h2, h3, p, dl, dd, pre { margin: 0 }
h1 { font-size: clamp(1.3rem, 4vw, 1.75rem); line-height: 1.25; color: var(--tone) }
h2 { font-size: 1.15rem }
ul { margin: 0; padding-left: 1.25rem }
li + li { margin-top: 0.25rem }
a, .link { color: var(--suggestion) }
a, b, code, q { unicode-bidi: isolate }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit }
button:enabled { cursor: pointer }
.link:enabled { text-decoration: underline }
.link:disabled { color: inherit }
.word { white-space: nowrap }
code, pre { font: 0.8125rem/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
:focus-visible { outline: 2px solid var(--suggestion); outline-offset: 1px }
section, footer { margin-top: 1.5rem }
section > h2 + :not(form), section > .card + :is(p, .card), .finding + .card { margin-top: 0.6rem }
#changes > p, #order, #shown { font-size: 0.875rem }
footer { font-size: 0.8125rem }
.muted, .place, .gist, .where, :is(summary, .verdict, .matrix, li) .path { color: var(--muted) }
.brand { margin-bottom: 0.6rem; color: var(--muted); font-weight: 600 }
.badge {
  padding: 0.1rem 0.55rem; border-radius: 1rem; color: var(--tone); font-size: 0.75rem; font-weight: 600;
  white-space: nowrap; background: color-mix(in srgb, var(--tone) 12%, transparent);
}

.card, .verdict, .tiles > div, .finding { border: 1px solid var(--line); border-radius: 0.5rem; background: var(--card) }
.verdict {
  display: grid; gap: 0.35rem; padding: 1.1rem 1.25rem; border-color: color-mix(in srgb, var(--tone) 40%, var(--card));
  background: color-mix(in srgb, var(--tone) 7%, var(--card));
}
.padded { padding: 0.5rem 1rem; font-size: 0.875rem }
.padded ul { padding: 0; list-style: none }
.verdict b { margin-right: 0.4rem }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.6rem; margin-top: 0.6rem }
.tiles > div { padding: 0.7rem 1rem; font-size: 0.8125rem }
.tiles dt { color: var(--muted) }
.tiles b { display: block; color: var(--tone); font-size: 1.3rem }

#filters {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.5rem; padding: 0.6rem 0;
  background: var(--page);
}
#filters div { display: flex; flex-wrap: wrap; gap: 0.5rem }
#filters :is(label, select, button, [type="search"]) {
  min-height: 2.25rem; padding: 0 0.65rem; border: 1px solid var(--line); border-radius: 0.4rem;
  background: var(--card); color: inherit; font: inherit; font-size: 0.875rem;
}
#filters label { display: flex; align-items: center; gap: 0.35rem; cursor: pointer }
#filters [type="checkbox"] { margin: 0; accent-color: var(--suggestion) }
#filters select { width: 11rem; text-overflow: ellipsis }
#filters [type="search"] { flex: 1 1 12rem; min-width: 0 }
#shown, #order { margin-bottom: 0.6rem }

.finding { display: grid; gap: 0.45rem; margin: 0.6rem 0; padding: 0.8rem 1rem; border-left: 3px solid var(--tone) }
.message { font-weight: 600 }
.message .badge { margin-right: 0.25rem; vertical-align: 0.05em }
.where { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: 0.8125rem }
.where .place { color: var(--text) }
.finding dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.15rem 0.75rem; font-size: 0.875rem }
.finding:not([hidden]) + .repeat .why { display: none }
.finding dt { color: var(--muted); font-weight: 600 }
pre { display: flex; gap: 0.9rem; padding: 0.5rem 0.75rem; border-radius: 0.35rem; background: var(--sunk); white-space: pre-wrap }
pre span { flex: none; color: var(--muted); user-select: none }
pre code { min-width: 0 }
mark { color: inherit; background: color-mix(in srgb, var(--tone) 20%, transparent); border-bottom: 1px solid var(--tone) }

summary {
  position: relative; display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between;
  gap: 0.2rem 1rem; padding: 0.65rem 1rem 0.65rem 2.1rem; cursor: pointer; list-style: none;
}
summary::-webkit-details-marker { display: none }
summary::before {
  content: ""; position: absolute; top: 1.15rem; left: 0.9rem; width: 0.4rem; height: 0.4rem;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
[open] > summary::before { rotate: 45deg }
summary:hover { background: color-mix(in srgb, var(--text) 4%, transparent) }
summary :is(h2, h3) { font-size: inherit }
.skill h3, h3 .path { font-weight: 500 }
#plugins h3 .path { color: inherit }
.card > details:not([hidden]) ~ details, .skill:not([hidden]) ~ .skill, .skill .panel { border-top: 1px solid var(--line) }
.gist { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.5rem; font-size: 0.8125rem }
summary b { margin-right: 0.4rem }
.body { padding: 0 1rem 0.9rem 2.1rem }
.panel > .body { font-size: 0.875rem }
.panel > .body > * + * { margin-top: 0.6rem }

.skill { scroll-margin-top: calc(var(--filters, 0px) + 3rem) }
.skill > summary { flex-wrap: nowrap; gap: 0.2rem 0; padding-block: 0.5rem }
.skill > summary::before { top: 1rem }
.skill > .body > :is(ul, p) { margin-bottom: 0.6rem }
.identity { flex: 1; min-width: 0 }
.identity .path { display: block; font-size: 0.75rem }
#columns {
  position: sticky; top: var(--filters, 0); z-index: 1; display: flex; align-items: end; padding: 0.4rem 1rem 0.4rem 2.1rem;
  border-bottom: 1px solid var(--line); border-radius: 0.5rem 0.5rem 0 0; background: var(--card); color: var(--muted);
  font-size: 0.75rem; font-weight: 600; line-height: 1.25;
}
#columns :enabled { text-decoration: underline dotted; text-underline-offset: 0.2em }
#columns :first-child { flex: 1 }
#columns button { min-height: 1.5rem; overflow-wrap: normal }
#columns :enabled:is(:hover, [aria-pressed="true"]) { color: var(--text); text-decoration: underline }
#columns [aria-pressed="true"]::after { content: "↓" / "" }
#columns .reversed[aria-pressed]::after { content: "↑" / "" }
.cells { display: flex; font-size: 0.8125rem; font-variant-numeric: tabular-nums }
.cells > *, #columns button + button { flex: none; width: 5.75rem; text-align: center }
.cells > :empty::before { content: "–" / ""; color: var(--line) }
.unit { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

.table { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.35rem 1rem 0.35rem 0; text-align: left; vertical-align: top; font-weight: inherit }
tr > :last-child { padding-right: 0 }
tbody :is(th, td):not(:has(> .word:only-child, > .badge:only-child), :empty) { min-width: 9rem }
thead th { color: var(--muted); font-size: 0.75rem; font-weight: 600; white-space: nowrap }
tbody tr { border-top: 1px solid var(--line) }
meter { width: 3.5rem }
th:has(> .link) { width: 36% }
.values { display: flex; flex-wrap: wrap; gap: 0.25rem }
.values .link { padding: 0 0.45rem; border: 1px solid var(--line); border-radius: 0.3rem; color: inherit; text-decoration: none }
.values :enabled:hover { border-color: var(--suggestion) }
.matrix .path { display: block; font-size: 0.75rem }
.matrix p { font-size: 0.8125rem }
.matrix td { width: 1px }
.matrix td:empty::after { content: "–"; color: var(--muted) }
.capabilities table { table-layout: fixed }
.capabilities thead th:first-child { width: 11.5rem }
.capabilities thead th:last-child { width: 34% }

@media print, (max-width: 56rem) {
  .skill > summary { flex-wrap: wrap; column-gap: 1rem }
  .identity { flex-basis: 24rem }
  .cells, #columns { flex-wrap: wrap; align-items: center; gap: 0.2rem 0.5rem }
  #columns { position: static; padding-left: 0.9rem; column-gap: 0.9rem }
  #columns::before { content: "Sort by"; font-weight: 400 }
  #columns :first-child, .cells > *, #columns button + button { flex: none; width: auto }
  .cells > :empty { display: none }
  .unit { display: contents }
}
@media screen and (max-width: 56rem) {
  table, thead, tbody { display: block }
  td:empty, thead th, .capabilities thead th:first-child { display: none }
  thead th:first-child, #changes .capabilities thead th:nth-child(2) { display: block; padding: 0 }
  tr { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.15rem 0.9rem; padding: 0.45rem 0 }
  .table tbody tr > :is(th, td) { width: auto; min-width: 0 !important; padding: 0 }
  tbody th { flex-basis: 100%; font-weight: 600 }
  tbody th p { font-weight: 400 }
  td::before { content: attr(data-heading) ":"; margin-right: 0.4rem; color: var(--muted); font-size: 0.75rem }
  .matrix tr:has(.error, .warning) td:has(.good) { display: none }
  .capabilities tbody th { flex-basis: auto; color: var(--muted); font-weight: 400 }
  .capabilities td::before { content: none }
  .capabilities td:last-child { flex-basis: 100% }
}
@media screen and (max-width: 40rem) {
  body { padding: 1rem 0.75rem 2rem }
  #filters { position: static }
  #filters [type="search"] { order: 1; flex-basis: 100%; font-size: 1rem }
  #filters select { flex: 1 }
  #filters div { flex-basis: 100%; gap: 0.25rem }
  #filters div label { flex: auto; gap: 0.25rem; padding: 0 0.35rem; font-size: 0.8125rem }
  .tiles > :last-child:nth-child(odd) { grid-column: 1 / -1 }
  :is(h3, li) b + .path { display: block }
  .body { padding: 0 0.75rem 0.75rem }
  .skill .panel > .body { padding-inline: 0 }
  .skill .panel > summary { padding-inline: 1.35rem 0 }
  .skill .panel > summary::before { left: 0.15rem }
  .finding { padding-inline: 0.7rem }
}
@media print {
  :root { font-size: 9pt }
  body { max-width: none; padding: 0; background: none }
  #filters, #columns, #order button, summary::before { display: none }
  .skill > summary { background: var(--sunk); print-color-adjust: exact }
  .skill .panel > summary { padding-block: 0.35rem }
  ::details-content { content-visibility: visible }
  .badge, mark, meter { print-color-adjust: exact }
  .link:enabled { color: inherit; text-decoration: none }
  .finding, tr, summary { break-inside: avoid }
  summary, h2 { break-after: avoid }
  .table { overflow: visible }
}
`;
