// The skills that lie beside a skill.
import { existsFrom, foldersAbove, isSkillFolder, perFolder, textAt } from "@skillcheck/analysis";
import {
  cachedView,
  entriesOf,
  escapeRegExp,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type FileTree,
  type Skill,
} from "@skillcheck/core";

const skillsIn = perFolder((tree, folder) =>
  entriesOf(tree, folder)
    .map(({ name }) => joinPath(folder, name))
    .filter((each) => isSkillFolder(tree, each)),
);

/** The names of all folders beside the skill's, since one without a SKILL.md may hold what skills share. */
export const namesBeside = cachedView(({ source: { tree, folder } }: Skill) =>
  entriesOf(tree, parentOf(folder)).flatMap(({ name, type }) =>
    type === "folder" && name !== nameOf(folder) ? name : [],
  ),
);

/** The folders of the skills beside this one. */
const siblingsOf = cachedView(({ source: { tree, folder } }: Skill): readonly string[] =>
  skillsIn(tree, parentOf(folder)).filter((each) => each !== folder),
);

const holdersIn = perFolder(() => new Map<string, readonly string[]>());

/** The skills in a folder that have something at this path. Many of them ask for the same paths. */
function skillsHolding(tree: FileTree, parent: string, path: string): readonly string[] {
  const known = holdersIn(tree, parent);
  // The path is cut from a file's text, all of which it would keep in memory.
  const key = JSON.stringify(path);
  let holders = known.get(key);
  if (!holders) {
    // Few skills have the path's first folder, and only those are asked for the rest.
    const slash = path.includes("..") ? -1 : path.indexOf("/");
    const candidates = slash > 0 ? skillsHolding(tree, parent, path.slice(0, slash)) : skillsIn(tree, parent);
    holders = candidates.filter((each) => existsFrom(tree, each, path));
    known.set(key, holders);
  }
  return holders;
}

/** The siblings that have something at this path. */
export const siblingsHolding = ({ source: { tree, folder } }: Skill, path: string): string[] =>
  skillsHolding(tree, parentOf(folder), path).filter((each) => each !== folder);

/** The folder of the sibling that a path leads into. */
export const siblingAround = (skill: Skill, path: string): string | undefined =>
  siblingsOf(skill).find((folder) => isWithin(folder, path));

/** Whether a text has the sibling's name as a word, and not only in a path. */
export const speaksOf = (text: string, sibling: string): boolean =>
  new RegExp(String.raw`(?<![\w-])${escapeRegExp(nameOf(sibling))}(?![\w/-])`).test(text);

const CALLED_A_SKILL = /(?<![\w/-])([a-z][a-z\d-]{2,63})[*`]{0,2} skill\b/g;

/** The folder of a skill higher up in the repository that a text calls by its name, and that has something at this path. */
export function namedSkillHolding(skill: Skill, text: string, path: string): string | undefined {
  const names = new Set(Array.from(text.matchAll(CALLED_A_SKILL), ([, name = ""]) => name));
  return foldersAbove(skill)
    .slice(1)
    .flatMap((above) => skillsHolding(skill.source.tree, above, path))
    .find((holder) => names.has(nameOf(holder)));
}

/** A heading over what the skill needs, and the lines up to the next one. */
const PREREQUISITES = /^#{1,6} (?:prerequisites?|requirements|dependencies)\b.*(?:\n(?!#).*)*/gim;

/** Whether the path is in a sibling that the skill says it needs, and that is therefore installed beside it. */
export function isInRequiredSibling(skill: Skill, path: string): boolean {
  const sibling = siblingAround(skill, path);
  if (sibling === undefined) return false;
  const name = escapeRegExp(nameOf(sibling));
  const { text } = skill.main;
  const inSentence = new RegExp(
    String.raw`\b(?:requires|depends on|prerequisites?)\b[^\n.]{0,60}(?<![\w/-])${name}(?![\w/-])`,
    "i",
  );
  // Such a list also names programs and packages, which a skill may be named after.
  const asItem = new RegExp(String.raw`^[-*|] [*\x60]*${name}[*\x60]* skill\b`, "im");
  return inSentence.test(text) || (text.match(PREREQUISITES) ?? []).some((section) => asItem.test(section));
}

const SET_BY_A_HOST =
  /\b(?:host|runtime|harness|connector|platform|sandbox|runner|loader) (?:sets|exports|injects) `?\$\{?(\w+)|\$\{?(\w+)\}?`? is (?:set|exported|injected) by\b/g;

const hostVariablesIn = perFolder((tree, folder) => {
  const said = skillsIn(tree, folder).flatMap((each) => [
    ...textAt(tree, joinPath(each, "SKILL.md")).matchAll(SET_BY_A_HOST),
  ]);
  // As JSON, since a name that is cut from a file's text would keep all of it in memory.
  return JSON.stringify(said.map(([, active, passive]) => active ?? passive));
});

/** Whether a sibling says that the host for which these skills are written sets the variable. */
export const isSetByOwnHost = ({ source: { tree, folder } }: Skill, name: string): boolean =>
  hostVariablesIn(tree, parentOf(folder)).includes(`"${name}"`);

/** Where a file outside the skill is, in words that follow "is". */
export function whereabouts(skill: Skill, path: string): string {
  const sibling = siblingAround(skill, path);
  return sibling === undefined
    ? `outside the skill, at ${relativePath(skill.source.folder, path)}`
    : `outside this skill, in the skill ${nameOf(sibling)}`;
}
