import { cachedView, type Markdown, type Passage, type Prose, type Skill } from "@skillcheck/core";

/** The Markdown that an agent is meant to read: the body, and the pages under `references/`. */
export function guidanceOf(skill: Skill): Markdown[] {
  const pages = skill.supportingFiles.filter(({ isMarkdown, path }) => isMarkdown && path.startsWith("references/"));
  return [skill.body, ...pages.map(({ markdown }) => markdown)];
}

export const paragraphsOf = cachedView((markdown: Markdown): Prose[] =>
  markdown.prose.filter(({ node }) => node.type === "paragraph"),
);

/** The sentences of the paragraphs, with their code blanked out. */
export const sentencesOf = cachedView((markdown: Markdown): Passage[] =>
  paragraphsOf(markdown).flatMap(({ passage }) => passage.sentences()),
);

export function sentencesMatching(markdown: Markdown, pattern: RegExp): Passage[] {
  return pattern.test(markdown.text) ? sentencesOf(markdown).filter(({ text }) => pattern.test(text)) : [];
}

/** The body as one passage, for a question about all of it. */
export function wholeBody({ body }: Skill): Passage[] {
  const passage = body.passage.trim();
  return passage.text === "" ? [] : [passage];
}
