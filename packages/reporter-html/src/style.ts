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
[hidden], .card:empty, #shown:empty { display: none !important }
body {
  max-width: 66rem; margin: 0 auto; padding: 1.75rem 1.25rem 3rem; background: var(--page); color: var(--text);
  font: 0.9375rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1, h2, h3, p, dl, dd, pre { margin: 0 }
h1 { font-size: clamp(1.3rem, 4vw, 1.75rem); line-height: 1.25; color: var(--tone) }
h2 { font-size: 1.15rem }
ul { margin: 0; padding-left: 1.25rem }
li + li { margin-top: 0.25rem }
a, [data-rule] { color: var(--suggestion) }
code, pre { font: 0.8125rem/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
:focus-visible { outline: 2px solid var(--suggestion); outline-offset: 1px }
section, footer { margin-top: 1.5rem }
footer { font-size: 0.8125rem }
.muted, .place, .gist, .where { color: var(--muted) }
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
#filters [type="search"] { flex: 1 1 14rem; min-width: 0 }
#shown { margin-bottom: 0.6rem }

.finding { display: grid; gap: 0.45rem; margin: 0.6rem 0; padding: 0.8rem 1rem; border-left: 3px solid var(--tone) }
.message { font-weight: 600 }
.message .badge { margin-right: 0.25rem; vertical-align: 0.05em }
.where { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: 0.8125rem }
.where .place { color: var(--text) }
.finding dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.15rem 0.75rem; font-size: 0.875rem }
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
summary h3 { font-weight: 500 }
.card > details + details, .skill .panel { border-top: 1px solid var(--line) }
.gist { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.5rem; font-size: 0.8125rem }
.identity { flex: 1 1 18rem }
.identity b { margin-right: 0.4rem }
.points { min-width: 2.6rem; text-align: right; font-variant-numeric: tabular-nums }
.body { padding: 0 1rem 0.9rem 2.1rem }
.panel > .body { font-size: 0.875rem }
.panel > .body > * + * { margin-top: 0.6rem }
.skill { scroll-margin-top: 4rem }

.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal }
th, td { padding: 0.35rem 1rem 0.35rem 0; text-align: left; vertical-align: top; font-weight: inherit }
td code, th a { overflow-wrap: anywhere }
:is(td, tbody th):has(code, a) { min-width: 9rem }
td:has(meter) { white-space: nowrap }
thead th { color: var(--muted); font-size: 0.75rem; font-weight: 600; white-space: nowrap }
tbody tr { border-top: 1px solid var(--line) }
[data-rule] { padding: 0; border: 0; background: none; text-align: left; text-decoration: underline; cursor: pointer }
meter { width: 3.5rem }
.capabilities table { table-layout: fixed }
.capabilities thead th:first-child { width: 11.5rem }
.capabilities thead th:last-child { width: 28% }

@media (max-width: 40rem) {
  body { padding: 1rem 0.75rem 2rem }
  #filters { position: static }
  #filters [type="search"] { order: 1; flex-basis: 100%; font-size: 1rem }
  #filters select { flex: 1 }
  .body { padding: 0 0.75rem 0.75rem }
  .identity code { display: block }
  .points { min-width: 0 }
  thead th { white-space: normal }
  :is(td, tbody th):has(code, a) { min-width: 7.5rem }
  .capabilities tr { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; padding: 0.35rem 0 }
  .capabilities tr > * { padding: 0 }
  .capabilities tr > :nth-child(2) { order: 1; grid-column: 1 / -1 }
  .capabilities tr > :last-child { text-align: right }
  .capabilities thead th:is(:first-child, :last-child) { display: none }
}
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10pt }
  #filters, summary::before { display: none }
  main > .card > ::details-content, .skill:has(.finding)::details-content { content-visibility: visible }
  .finding, tr { break-inside: avoid }
  summary, h2 { break-after: avoid }
  .scroll { overflow: visible }
}
`;
