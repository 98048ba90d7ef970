import { figure } from "@skillcheck/core";

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
/**
 * A piece of text that takes at least one token. Blanks and punctuation are not counted, since long runs of them are
 * one token.
 */
const PIECE = new RegExp(String.raw`${UNSPACED}{1,3}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}]){1,8}`, "gu");
/** No model's context is smaller. A lower count is a server that does not count, or leaves out what it had cached. */
const SMALLEST_CONTEXT = 500;

/**
 * Describes the fault if the server read fewer tokens than the text needs, which means that it cut the prompt short.
 */
export function truncationOf(text: string, tokensRead: number | undefined): string | undefined {
  if (tokensRead === undefined || tokensRead < SMALLEST_CONTEXT) return undefined;
  if (tokensRead >= (text.match(PIECE)?.length ?? 0)) return undefined;
  return (
    `the server cut the request short: it read ${figure(tokensRead)} tokens, too few for ${figure(text.length)} ` +
    "characters; give the model a larger context"
  );
}
