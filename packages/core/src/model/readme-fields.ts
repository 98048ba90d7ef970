// Which frontmatter fields the READMEs around a skill describe.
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

/** The keys that a README names where it speaks of frontmatter, lists under a heading on it, or shows in a sample of it. */
function keysDescribedIn(readme: string): ReadonlySet<string> {
  const keysIn = (texts: readonly string[], pattern: RegExp): string[] =>
    texts.flatMap((text) => Array.from(text.matchAll(pattern), ([, key = ""]) => key));
  const lines = readme.split("\n").filter((line) => ABOUT_FRONTMATTER.test(line));
  const sections = readme.split(SECTION_START).filter((text) => ABOUT_FRONTMATTER.test(text.split("\n", 1)[0] ?? ""));
  const keys = [
    ...keysIn(lines, KEY_IN_CODE),
    ...keysIn(sections, KEY_OF_ENTRY),
    ...keysIn(readme.match(SAMPLE_FRONTMATTER) ?? [], KEY_OF_SAMPLE),
  ];
  // Copies, since a piece of the text would keep all of it in memory.
  return new Set(structuredClone(keys));
}

const keysDescribedAt = perFolder((tree, folder) =>
  keysDescribedIn(peek(tree, joinPath(folder, "README.md"), READ_BYTES)),
);

/** Whether a README in or above the skill describes this key as a field of the frontmatter. */
export function isFieldInReadme({ source: { tree, folder } }: Skill, key: string): boolean {
  for (const each of ancestorsOf(folder).slice(0, MOST_LEVELS + 1)) {
    if (keysDescribedAt(tree, each).has(key)) return true;
    if (isRepositoryRoot(tree, each)) break;
  }
  return false;
}
