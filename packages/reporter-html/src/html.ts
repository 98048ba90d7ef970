import { visibleLine } from "@skillcheck/core";

/** Trusted markup, written by this package. Any other value in a template is escaped as text. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Html) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  return visibleLine(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, for an element's content or a quoted attribute. Its own indentation is dropped. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(parts.map((part, index) => part.replace(/\n\s*/g, "\n") + sourceOf(values[index])).join(""));
}
