import type { Skill } from "@skillcheck/core";

const STEP_TITLE = /^\W{0,4}(?:(?:step|phase|stage) \w{1,5}\b|\d{1,2}[.):] )/i;

/** The length of the body's longest sequence: a numbered list, a checklist, or numbered headings or paragraphs. */
export function stepCountOf({ body }: Skill): number {
  const lists = body
    .nodes("list")
    .filter(({ ordered, children }) => ordered === true || typeof children[0]?.checked === "boolean");
  const headings = body.sections.filter(({ title }) => STEP_TITLE.test(title));
  const paragraphs = body.prose.filter(
    ({ node, passage }) => node.type === "paragraph" && STEP_TITLE.test(passage.text),
  );
  return lists.reduce(
    (most, { children }) => Math.max(most, children.length),
    Math.max(headings.length, paragraphs.length),
  );
}
