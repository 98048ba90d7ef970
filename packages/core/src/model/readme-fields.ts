// Which frontmatter fields the guides around a skill describe or require.
import { peek } from "../files/file-tree.js";
import { ancestorsOf, joinPath } from "../files/paths.js";
import { cachedView } from "./cached-view.js";
import { keysMatching } from "./own-programs.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";
import { isRepositoryRoot } from "./surroundings.js";

/** How far above a skill a README is taken to be about it. */
const MOST_LEVELS = 4;
const READ_BYTES = 64 * 1024;
const ABOUT_FRONTMATTER = /front[ -]?matter|前置元数据|フロントマター/i;
const KEY_IN_CODE = /`([A-Za-z][\w-]{0,40})(?:(?:\.\w{1,40})?:[^`]{0,80})?`/g;
const SECTION_START = /^(?=#{1,6} )/m;
/** A key that opens a table's row or a list's item. */
const KEY_OF_ENTRY = /^(?:\||[-*+]) *\**`([A-Za-z][\w-]{0,40})[`.:]/gm;
const SAMPLE_FRONTMATTER = /^---\r?\nname:[^]{0,2000}?^---/gm;
const KEY_OF_SAMPLE = /^([A-Za-z][\w-]{0,40}):/gm;

/** A line that opens with a key, in a sample, a table or a list, and calls it required with no condition. */
const REQUIRED_KEY =
  /^(?:(?:\||[-*+]) *\**`)?([A-Za-z][\w-]{0,40})[`:].{0,80}?[#|(:—-] *\**(?:required|mandatory)(?=\** *(?:[|).,:;—–-]|$))/gim;
/** A site in the same repository has frontmatter of its own. */
const ABOUT_PAGES = /^.*\b(?:blog|posts?|pages?|docs|articles?)\b/i;

/** Copies the keys, since a piece of the text would keep all of it in memory. */
const setOf = (keys: readonly string[]): ReadonlySet<string> => new Set(structuredClone(keys));

const keysIn = (texts: readonly string[], pattern: RegExp): string[] =>
  texts.flatMap((text) => keysMatching(text, pattern));

/** What a guide says of frontmatter. */
interface Parts {
  readonly sections: readonly string[];
  readonly samples: readonly string[];
}

const partsOf = (guide: string): Parts => ({
  sections: guide.split(SECTION_START).filter((text) => ABOUT_FRONTMATTER.test(text.split("\n", 1)[0] ?? "")),
  samples: guide.match(SAMPLE_FRONTMATTER) ?? [],
});

const keysRequiredIn = ({ sections, samples }: Parts): ReadonlySet<string> =>
  setOf(keysIn([...sections.filter((text) => !ABOUT_PAGES.test(text)), ...samples], REQUIRED_KEY));

/** A README describes the keys that it names where it speaks of frontmatter, lists under a heading on it, or shows in a sample. */
const keysOfReadme = perFolder((tree, folder) => {
  const readme = peek(tree, joinPath(folder, "README.md"), READ_BYTES);
  const lines = readme.split("\n").filter((line) => ABOUT_FRONTMATTER.test(line));
  const parts = partsOf(readme);
  const described = setOf([
    ...keysIn(lines, KEY_IN_CODE),
    ...keysIn(parts.sections, KEY_OF_ENTRY),
    ...keysIn(parts.samples, KEY_OF_SAMPLE),
  ]);
  return { described, required: keysRequiredIn(parts) };
});

const keysRequiredOfContributors = perFolder((tree, folder) =>
  keysRequiredIn(partsOf(peek(tree, joinPath(folder, "CONTRIBUTING.md"), READ_BYTES))),
);

/** The folders whose guides may be about the skill, nearest first. */
const foldersAround = cachedView(({ source: { tree, folder } }: Skill): readonly string[] => {
  const folders = ancestorsOf(folder).slice(0, MOST_LEVELS + 1);
  const root = folders.findIndex((each) => isRepositoryRoot(tree, each));
  return root === -1 ? folders : folders.slice(0, root + 1);
});

/** Whether a README in or above the skill describes this key as a field of the frontmatter. */
export function isFieldInReadme(skill: Skill, key: string): boolean {
  return foldersAround(skill).some((folder) => keysOfReadme(skill.source.tree, folder).described.has(key));
}

/** The name of a README.md or a CONTRIBUTING.md in or above the skill that calls this field of the frontmatter required. */
export function guideRequiringField(skill: Skill, key: string): string | undefined {
  const { tree } = skill.source;
  for (const folder of foldersAround(skill)) {
    if (keysOfReadme(tree, folder).required.has(key)) return "README.md";
    if (keysRequiredOfContributors(tree, folder).has(key)) return "CONTRIBUTING.md";
  }
  return undefined;
}
