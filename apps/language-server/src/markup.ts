import { MarkupKind } from "vscode-languageserver";

/** Writes text in the format that an editor prefers. */
export interface Markup {
  readonly kind: MarkupKind;
  readonly bold: (text: string) => string;
  readonly code: (text: string) => string;
  /** What stands between two sections. */
  readonly divider: string;
}

const MARKDOWN: Markup = {
  kind: MarkupKind.Markdown,
  bold: (text) => `**${text}**`,
  code: (text) => `\`${text}\``,
  divider: "\n\n---\n\n",
};
const PLAIN_TEXT: Markup = { kind: MarkupKind.PlainText, bold: String, code: String, divider: "\n\n\n" };

/** `formats` are those that the editor offered, best first. */
export function markupFor(formats: readonly MarkupKind[] = []): Markup {
  return formats.find(MarkupKind.is) === MarkupKind.Markdown ? MARKDOWN : PLAIN_TEXT;
}
