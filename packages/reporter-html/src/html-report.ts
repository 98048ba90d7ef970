import { sha256 } from "@noble/hashes/sha2.js";
import { listed, type RunResult } from "@skillcheck/core";
import { Html, markup } from "./html.js";
import { lockSection } from "./lock-section.js";
import { SCRIPT } from "./script.js";
import { manySkills, oneSkill } from "./skills.js";
import { STYLE } from "./style.js";
import { header, verdictOf } from "./verdict.js";

const hashOf = (source: string): string =>
  `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(source))))}'`;

export interface HtmlReportOptions {
  /** Why no skill was checked, which is then said in place of the verdict. */
  readonly emptyNote?: string | undefined;
}

/** One page that needs no other file and no network. It shows whatever the active packs have added to the result. */
export function htmlReport(result: RunResult, { emptyNote }: HtmlReportOptions = {}): string {
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(STYLE)}`,
    `script-src ${hashOf(SCRIPT)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const verdict = verdictOf(result, emptyNote);
  const [first, second] = result.skills;
  const scanNote = result.skills.some(({ security }) => security)
    ? "The security scan looks for known patterns, and cannot show that a skill is harmless."
    : "No security scan was made.";
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Html(policy.join("; "))}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${verdict.headline} · ${verdict.subject} · skillcheck</title>
    <style>${new Html(STYLE)}</style></head>
    <body>${header(result, verdict)}
    <main>${lockSection(result)}${first && !second ? oneSkill(first, result) : manySkills(result)}</main>
    <footer class="muted">Checked with ${listed(result.packs)}. No skill was run. ${scanNote}</footer>
    <script>${new Html(SCRIPT)}</script></body></html>
  `.source;
}
