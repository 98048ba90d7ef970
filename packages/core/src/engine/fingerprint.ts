import type { Draft } from "../rules/draft.js";
import { sha256Of } from "../text/sha256.js";

// Baselines store fingerprints, so what goes into one must never change.

/**
 * How many hex digits of a secret's hash are used: enough to notice that the secret changed, too few to confirm a
 * guess.
 */
const SECRET_DIGITS = 3;

export function digest(text: string, digits = 16): string {
  return sha256Of(text).slice(0, digits);
}

/**
 * Identifies a fault within its file by its rule, message id and marked text, so it survives moved lines and reworded
 * messages. A size limit is identified by its rule alone. A finding about a whole file marks no text, so its `subject`
 * is used instead.
 */
export function fingerprintOf(
  { rule, messageId, figure, isSecret, subject = "" }: Draft,
  marked: { readonly raw: string; readonly masked: string },
): string {
  if (figure !== undefined) return digest(`${rule}\n`);
  const text = marked.masked.replace(/\s+/g, " ").trim() || subject;
  const secret = isSecret || marked.raw !== marked.masked ? digest(marked.raw, SECRET_DIGITS) : "";
  return digest([rule, messageId, text, secret].join("\n"));
}

/** The names and paths among a message's data. */
export function subjectOf(data: unknown): string {
  const values: unknown[] = typeof data === "object" && data !== null ? Object.values(data).flat() : [];
  return values.filter((value) => typeof value === "string").join("\n");
}
