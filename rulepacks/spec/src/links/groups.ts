import { groupBy, parentOf, plural, type Reference, type Skill } from "@skillcheck/core";

/** Faulty links in more files than this have a common cause, such as pages that were copied from a site. */
const MOST_FILES_APART = 5;
/** Where more files than this are missing along with their folder, that folder is the one fault. */
const MOST_TARGETS_APART = 3;

/** What a finding stands for besides the link that it marks. */
export interface Folded {
  readonly others: number;
  readonly otherFiles: number;
  readonly isFolderLost?: boolean;
}

export interface Group<Link> extends Folded {
  readonly first: Link;
}

/** One file's faulty links as one group, or as none if there are none. */
export function groupOf<Link>([first, ...rest]: readonly Link[]): Group<Link>[] {
  return first === undefined ? [] : [{ first, others: rest.length, otherFiles: 0 }];
}

/** One group for each missing file, or for each missing folder that many of them should be in. */
export function groupsByTarget(skill: Skill, links: readonly Reference[]): Group<Reference>[] {
  const kindOf = ({ form }: Reference): string => (form === "mention" ? "mention" : "link");
  const byFolder = groupBy(links, (link) => `${kindOf(link)} ${parentOf(link.path)}`);
  return [...byFolder.values()].flatMap((inFolder) => {
    const byPath = groupBy(inFolder, ({ path }) => path);
    const isFolderLost =
      byPath.size > MOST_TARGETS_APART && skill.resolve(parentOf(inFolder[0]?.path ?? "")).status === "missing";
    return isFolderLost
      ? groupOf(inFolder).map((group) => ({ ...group, isFolderLost }))
      : [...byPath.values()].flatMap(groupOf);
  });
}

/** Takes one group for each file, and keeps only the first where they are many. */
export function foldedAcrossFiles<Link>(groups: readonly Group<Link>[]): readonly Group<Link>[] {
  const [first] = groups;
  return first && groups.length > MOST_FILES_APART ? [{ ...first, otherFiles: groups.length - 1 }] : groups;
}

export function andMore({ others, otherFiles, isFolderLost }: Folded): string {
  const folder = isFolderLost ? " Its folder is missing too." : "";
  const inFile = others > 0 ? `${folder} The file has ${plural(others, "more such link")}.` : "";
  return otherFiles > 0 ? `${inFile} ${plural(otherFiles, "other file")} of the skill have such links too.` : inFile;
}
