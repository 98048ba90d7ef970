import { sha256 } from "@noble/hashes/sha2.js";
import { listed, type RunResult, type ScoreSummary } from "@skillcheck/core";
import { tiles } from "./header/tiles.js";
import { subjectOf, verdictBox, verdictOf, type Verdict } from "./header/verdict.js";
import { Html, markup } from "./html.js";
import { lockSection } from "./lock-section.js";
import { SCRIPT } from "./script/index.js";
import { sections } from "./sections.js";
import { STYLE } from "./style.js";

const hashOf = (source: string): string =>
  `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(source))))}'`;

export interface HtmlReportOptions {
  /** Why no skill was checked, which is then said in place of the verdict. */
  readonly emptyNote?: string | undefined;
  /** What the claude-code pack's `summarizeScores` makes of the result. With it, the page leads with the scores. */
  readonly scores?: ScoreSummary | undefined;
}

/** One page that needs no other file and no network. It shows whatever the active packs have added to the result. */
export function htmlReport(result: RunResult, { emptyNote, scores }: HtmlReportOptions = {}): string {
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(STYLE)}`,
    `script-src ${hashOf(SCRIPT)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const verdict: Verdict = emptyNote === undefined ? verdictOf(result, scores) : { tone: "plain", headline: emptyNote };
  const scanNote = result.skills.some(({ security }) => security)
    ? "The security scan looks for known patterns, and cannot show that a skill is harmless."
    : "No security scan was made.";
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Html(policy.join("; "))}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${verdict.headline} · ${subjectOf(result)} · skillcheck</title>
    <style>${new Html(STYLE)}</style></head>
    <body><header><p class="brand">skillcheck report</p>${verdictBox(result, verdict)}${tiles(result, scores)}</header>
    <main>${lockSection(result)}${sections(result, scores)}</main>
    <footer class="muted">Checked with ${listed(result.packs)}. No skill was run. ${scanNote}</footer>
    <script>${new Html(SCRIPT)}</script></body></html>
  `.source;
}
