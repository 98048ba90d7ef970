import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Draft } from "../rules/draft.js";

// Baselines store fingerprints, so what goes into one must never change.

/** Enough to notice another secret in the same place, and too little to test a guess against. */
const SECRET_DIGITS = 3;

export function digest(text: string, digits = 16): string {
  return bytesToHex(sha256(new TextEncoder().encode(text))).slice(0, digits);
}

/**
 * Identifies a fault within its file by what it is, not by where it stands or how it is worded. A size limit's finding
 * is the same fault whatever the text, and one about a whole file is known by what its message names.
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
