/** Where comments could go. Lines start at 1, and a comment goes above its line. */
export interface Placement {
  readonly comment: (words: string) => string;
  readonly scope: "line" | "block" | "file";
  readonly line: number;
  /** For a block, the line that follows it. */
  readonly lineAfter?: number;
}

/** What suppressing needs to know of one file's language. */
export interface Syntax {
  /** For a finding on a line, the narrowest first. */
  readonly around: (line: number) => Placement[];
  readonly wholeFile: readonly Placement[];
  /** What the file means, beside the comments that suppress. A placement that changes it is not offered. */
  readonly meaning: () => string;
}

export const DIRECTIVE = /^[\s>]*(?:<!--|#|\/\/) ?skillcheck-(?:disable|enable)/;

export const indentOf = (line: string | undefined): string => /^[ \t]*/.exec(line ?? "")?.[0] ?? "";
