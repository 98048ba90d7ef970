import { plural } from "@skillcheck/core";

/** Faulty links in more files than this have a common cause, such as pages that were copied from a site. */
const MOST_FILES_APART = 5;

/** What a finding stands for besides the link that it marks. */
export interface Folded {
  readonly others: number;
  readonly otherFiles: number;
}

export interface Group<Link> extends Folded {
  readonly first: Link;
}

/** One file's faulty links as one group, or as none if there are none. */
export function groupOf<Link>([first, ...rest]: readonly Link[]): Group<Link>[] {
  return first === undefined ? [] : [{ first, others: rest.length, otherFiles: 0 }];
}

/** Takes one group for each file, and keeps only the first where they are many. */
export function foldedAcrossFiles<Link>(groups: readonly Group<Link>[]): readonly Group<Link>[] {
  const [first] = groups;
  return first && groups.length > MOST_FILES_APART ? [{ ...first, otherFiles: groups.length - 1 }] : groups;
}

export function andMore({ others, otherFiles }: Folded): string {
  const inFile = others > 0 ? ` The file has ${plural(others, "more such link")}.` : "";
  return otherFiles > 0 ? `${inFile} ${plural(otherFiles, "other file")} of the skill have such links too.` : inFile;
}
