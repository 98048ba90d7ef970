import type { SkillFile } from "./skill-file.js";

/** Frontmatter, a title and a few lines of credits. */
const OPENING_LENGTH = 1000;
const LABEL = String.raw`(?:(?:source|canonical|original|page)[ _-]?url|url source|(?:copied|fetched|scraped|mirrored|downloaded) from)`;
/** A bare "Source:" is also how an author credits what they retold, so it counts only where a program would write it. */
const ORIGINS = [
  new RegExp(String.raw`^[\W_]{0,6}${LABEL}[\W_]{1,6}(https?://[^\s"'>)]+)`, "im"),
  /^---\n(?:(?!---\n).*\n)*?(?:source|url): ["']?(https?:\/\/[^\s"']+)/,
  /<!-- ?source: ?(https?:\/\/\S+)/i,
];

/** The address of the web page that a document says it is a copy of. Its faults are that site's, and the next copy brings them back. */
export function originOfCopy(file: SkillFile): string | undefined {
  if (!file.isMarkdown) return undefined;
  const opening = file.text.slice(0, OPENING_LENGTH);
  return ORIGINS.map((origin) => origin.exec(opening)?.[1]).find(Boolean);
}
