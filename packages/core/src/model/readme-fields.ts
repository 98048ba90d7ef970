// Which frontmatter fields the guides around a skill describe or require.
import { peek } from "../files/file-tree.js";
import { ancestorsOf, joinPath } from "../files/paths.js";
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
const GUIDES = ["README.md", "CONTRIBUTING.md"];

const keysIn = (texts: readonly string[], pattern: RegExp): string[] =>
  texts.flatMap((text) => Array.from(text.matchAll(pattern), ([, key = ""]) => key));

/** Copies the keys, since a piece of the text would keep all of it in memory. */
const setOf = (keys: readonly string[]): ReadonlySet<string> => new Set(structuredClone(keys));

const sectionsOnFrontmatter = (guide: string): string[] =>
  guide.split(SECTION_START).filter((text) => ABOUT_FRONTMATTER.test(text.split("\n", 1)[0] ?? ""));

/** The keys that a README names where it speaks of frontmatter, lists under a heading on it, or shows in a sample of it. */
const keysDescribedAt = perFolder((tree, folder) => {
  const readme = peek(tree, joinPath(folder, "README.md"), READ_BYTES);
  const lines = readme.split("\n").filter((line) => ABOUT_FRONTMATTER.test(line));
  return setOf([
    ...keysIn(lines, KEY_IN_CODE),
    ...keysIn(sectionsOnFrontmatter(readme), KEY_OF_ENTRY),
    ...keysIn(readme.match(SAMPLE_FRONTMATTER) ?? [], KEY_OF_SAMPLE),
  ]);
});

const keysRequiredAt = perFolder((tree, folder) =>
  GUIDES.map((name) => {
    const guide = peek(tree, joinPath(folder, name), READ_BYTES);
    const sections = sectionsOnFrontmatter(guide).filter((text) => !ABOUT_PAGES.test(text));
    const parts = [...sections, ...(guide.match(SAMPLE_FRONTMATTER) ?? [])];
    return { name, keys: setOf(keysIn(parts, REQUIRED_KEY)) };
  }),
);

/** The folders whose README may be about the skill, nearest first. */
function* foldersAround({ source: { tree, folder } }: Skill): Generator<string> {
  for (const each of ancestorsOf(folder).slice(0, MOST_LEVELS + 1)) {
    yield each;
    if (isRepositoryRoot(tree, each)) return;
  }
}

/** Whether a README in or above the skill describes this key as a field of the frontmatter. */
export function isFieldInReadme(skill: Skill, key: string): boolean {
  for (const folder of foldersAround(skill)) if (keysDescribedAt(skill.source.tree, folder).has(key)) return true;
  return false;
}

/** The name of a README.md or a CONTRIBUTING.md in or above the skill that calls this field of the frontmatter required. */
export function guideRequiringField(skill: Skill, key: string): string | undefined {
  return [...foldersAround(skill)]
    .flatMap((folder) => keysRequiredAt(skill.source.tree, folder))
    .find(({ keys }) => keys.has(key))?.name;
}
