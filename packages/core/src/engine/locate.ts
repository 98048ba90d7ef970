import { compareText } from "../lists.js";
import type { FileContent } from "../model/file-content.js";
import type { Skill } from "../model/skill.js";
import type { Fix } from "../rules/fix.js";
import type { Location, Range } from "../text/location.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";
import { fingerprintOf } from "./fingerprint.js";
import type { Mask } from "../rules/masking.js";
import type { Excerpt, Finding, LocatedFix, Repeat } from "./result.js";

export const WHOLE_FILE: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };
const EXCERPT_LENGTH = 240;
const EXCERPT_LEAD = 80;
/**
 * How many characters on each side of an excerpt are masked with it, so that a secret cut off at its edge is still
 * recognised.
 */
const MASK_MARGIN = 2000;

/** What holds the files that places point into: a skill, or the plugins of a tree. */
export type Files = Pick<Skill, "file" | "displayPath">;

function contentAt(skill: Files, { file, end }: Place): FileContent | undefined {
  return end === 0 ? undefined : skill.file(file)?.longestRead;
}

function rangeOf(skill: Files, at: Place): Range {
  const content = contentAt(skill, at);
  if (!content) return WHOLE_FILE;
  const { length } = content.passage.text;
  const start = content.lines.positionOf(Math.min(at.start, length));
  const end = content.lines.positionOf(Math.min(at.end, length));
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
}

export function locate(skill: Files, at: Place): Location {
  const { line, column, endLine, endColumn } = rangeOf(skill, at);
  return { file: skill.displayPath(at.file), line, column, endLine, endColumn };
}

export function maskedText(skill: Files, at: Place, mask: Mask): string {
  const content = skill.file(at.file)?.longestRead;
  if (!content) return "";
  const { passage, lines } = content;
  const from = Math.max(at.start - MASK_MARGIN, lines.startOf(lines.positionOf(at.start).line));
  const to = Math.min(at.end + MASK_MARGIN, lines.endOf(lines.positionOf(at.end).line));
  return mask(passage.text.slice(from, to)).slice(at.start - from, at.end - from);
}

function excerptOf(skill: Files, at: Place, { line, column }: Range, mask: Mask): Excerpt | undefined {
  const content = contentAt(skill, at);
  if (!content) return undefined;
  const [lineStart, lineEnd] = [content.lines.startOf(line), content.lines.endOf(line)];
  const skipped = lineEnd - lineStart > EXCERPT_LENGTH ? Math.max(0, column - 1 - EXCERPT_LEAD) : 0;
  const start = lineStart + skipped;
  const end = Math.min(lineEnd, start + EXCERPT_LENGTH);
  const text = maskedText(skill, { file: at.file, start, end }, mask);
  return {
    text: text.replace(/\p{Surrogate}/gu, "\uFFFD"),
    column: skipped + 1,
    ...(end < lineEnd && { isCut: true }),
  };
}

function locateFix(skill: Files, fix: Fix, mask: Mask): LocatedFix | undefined {
  if (fix.edits.length === 0 && !fix.removesBom) return undefined;
  // A masked edit would corrupt the file, and an unmasked one would print the secret.
  if (fix.edits.some(({ text }) => mask(text) !== text)) return undefined;
  return { ...fix, title: mask(fix.title), edits: fix.edits.map(({ at, text }) => ({ ...rangeOf(skill, at), text })) };
}

export function findingOf(skill: Files, draft: Draft, mask: Mask): Finding {
  const {
    at,
    rule,
    severity,
    message,
    help,
    fix: offered,
    messageId: _id,
    subject,
    identifiedBy = at,
    isSecret: _secret,
    isSeverityChosen: _chosen,
    explains: _explains,
    crashedPack: _pack,
    repeats,
    ...additions
  } = draft;
  const location = locate(skill, at);
  const excerpt = excerptOf(skill, at, location, mask);
  const fix = offered && locateFix(skill, offered, mask);
  const raw = contentAt(skill, identifiedBy)?.passage.within(identifiedBy).text ?? "";
  const masked = raw === "" ? "" : maskedText(skill, identifiedBy, mask);
  const fingerprint = fingerprintOf({ ...draft, subject: raw === "" ? mask(subject ?? "") : "" }, { raw, masked });
  const wording = { message: mask(message), help: mask(help) };
  return {
    rule,
    severity,
    ...wording,
    ...location,
    fingerprint,
    ...(excerpt && { excerpt }),
    ...(fix && { fix }),
    ...(repeats && { repeats: repeats.map((repeat) => repeatOf(findingOf(skill, repeat, mask))) }),
    ...additions,
  };
}

function repeatOf({ file, line, column, endLine, endColumn, fingerprint, severity }: Finding): Repeat {
  return { file, line, column, endLine, endColumn, fingerprint, severity };
}

/** A finding about a folder, which has no text to point into. */
export function findingAtPath(file: string, draft: Draft): Finding {
  const { rule, severity, message, help, figure } = draft;
  const fingerprint = fingerprintOf(draft, { raw: "", masked: "" });
  return { rule, severity, message, help, file, ...WHOLE_FILE, fingerprint, ...(figure !== undefined && { figure }) };
}

/** The main file comes first; then by file, place and rule. */
export function inReadingOrder(findings: readonly Finding[], mainFile?: string): Finding[] {
  return findings.toSorted(
    (a, b) =>
      Number(b.file === mainFile) - Number(a.file === mainFile) ||
      compareText(a.file, b.file) ||
      a.line - b.line ||
      a.column - b.column ||
      compareText(a.rule, b.rule),
  );
}
