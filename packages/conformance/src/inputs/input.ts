import type { MemoryFiles } from "@skillcheck/core";

/** One small skill that the hosts are shown. */
export interface Input {
  /** Given a name that no other input has, the files by their path from the skills folder. */
  readonly files: (name: string) => MemoryFiles;
  /** The skill's folder, where it is not the name. */
  readonly folder?: (name: string) => string;
  /** The description that the author meant, if there is one. */
  readonly meant: string | undefined;
}

/** Inputs by their titles. */
export type Inputs = Readonly<Record<string, Input>>;

export const ABOUT = "Lists the trains that leave a station. Use when asked for departures.";
export const BODY = "\n# Departures\n\nAsk for the station, then list the next five trains.\n";
/** In these pieces of a file, `%` stands for the skill's name wherever it follows `name: `. */
export const FIELDS = `name: %\ndescription: ${ABOUT}\n`;
export const CLEAN = `---\n${FIELDS}---\n${BODY}`;

export const withName = (text: string, name: string): string =>
  text.replace(/(?<=name"? ?:(?: *\S{1,12})?\s*)%/gi, name);

/** A whole file. */
export function file(text: string, meant: string | null = ABOUT): Input {
  return saved(text, (named) => named, meant);
}

/** A whole file, in the bytes that `encode` gives. */
export function saved(
  text: string,
  encode: (text: string) => string | Uint8Array,
  meant: string | null = ABOUT,
): Input {
  return { files: (name) => ({ [`${name}/SKILL.md`]: encode(withName(text, name)) }), meant: meant ?? undefined };
}

/** The whole frontmatter. */
export const frontmatter = (yaml: string, meant: string | null = ABOUT): Input =>
  file(`---\n${yaml}\n---\n${BODY}`, meant);

/** Further fields, below a clean name and description. */
export const fields = (yaml: string): Input => frontmatter(FIELDS + yaml);

/** The description's YAML. The intended value is the same text, unless `meant` gives another. */
export const described = (yaml: string, meant: string | null = yaml): Input =>
  frontmatter(`name: %\ndescription: ${yaml}`, meant);

/** The name's YAML. */
export const named = (yaml: string): Input => frontmatter(`name: ${yaml}\ndescription: ${ABOUT}`);
