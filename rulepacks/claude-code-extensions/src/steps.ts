import type { Skill } from "@skillcheck/core";

const STEP_TITLE = /^\W{0,4}(?:(?:step|phase|stage) \w{1,5}\b|\d{1,2}[.):] )/i;

/** The body's sequences, each as the texts of its steps: numbered lists, checklists, and numbered headings or paragraphs. */
export function sequencesOf({ body }: Skill): string[][] {
  const lists = body
    .nodes("list")
    .filter(({ ordered, children }) => ordered === true || typeof children[0]?.checked === "boolean");
  const headings = body.sections.filter(({ title }) => STEP_TITLE.test(title));
  const paragraphs = body.prose.filter(
    ({ node, passage }) => node.type === "paragraph" && STEP_TITLE.test(passage.text),
  );
  return [
    ...lists.map(({ children }) => children.map((item) => body.passageOf(item).text)),
    headings.map(({ title, content }) => `${title}\n${content.text}`),
    paragraphs.map(({ passage }) => passage.text),
  ];
}

/** The length of the longest sequence. */
export function stepCountOf(skill: Skill): number {
  return sequencesOf(skill).reduce((most, { length }) => Math.max(most, length), 0);
}
