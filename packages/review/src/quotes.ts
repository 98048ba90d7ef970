import { escapeRegExp, type Passage, type Place } from "@skillcheck/core";
import { contentFilesOf, type Subject } from "./subject.js";

export const LONGEST_QUOTE = 2000;

/**
 * Where a quote stands: in the passages that were asked about if it is there, or else anywhere in the skill. Only
 * white space may differ, since lines get wrapped. A secret may be quoted masked or not.
 */
export function findQuote(quote: string, asked: readonly Place[], { skill, mask, masked }: Subject): Place | undefined {
  const patterns = [...new Set([mask(quote), quote])].map(
    (text) => new RegExp(text.trim().split(/\s+/).map(escapeRegExp).join("\\s+")),
  );
  const findIn = (passage: Passage): Place | undefined =>
    patterns.map((pattern) => passage.find(pattern)?.at).find(Boolean);

  function* passages(): Generator<Passage> {
    for (const at of asked) yield masked(at.file).within(at);
    // As a host reads it, without YAML's escapes.
    if (skill.description) yield skill.description;
    for (const { path, content } of contentFilesOf(skill)) if (!content.isBinary) yield masked(path);
  }
  for (const passage of passages()) {
    const at = findIn(passage);
    if (at) return at;
  }
  return undefined;
}
