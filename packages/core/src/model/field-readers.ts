// Which frontmatter fields the repository's own programs read, such as its loader, its router or its catalogue.
import { skillFileIn } from "../discovery/conventions.js";
import { entriesOf, entryIn, peek, type FileTree } from "../files/file-tree.js";
import { ancestorsOf, joinPath, relativePath } from "../files/paths.js";
import { cachedView } from "./cached-view.js";
import { roleOfPath } from "./path-role.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";
import { isRepositoryRoot } from "./surroundings.js";

/** How far above a skill the README of a download, which has no `.git`, may be. */
const MOST_LEVELS = 4;
const READ_BYTES = 64 * 1024;
/** The search is cut off in a large repository, and then knows only the programs nearest to the root. */
const MOST_FOLDERS = 1000;
const MOST_FILES = 200;
const NOT_OWN_CODE = /^(?:\.(?!github$|claude$|agents?$).*|node_modules|vendor|third_party|dist|build|target|venv)$/;
/** Where the code that reads skills is kept. Reading all code would take longer than the check. */
const LIKELY_READER =
  /skill|frontmatter|catalog|registry|manifest|inventory|(?:^|\/)(?:scripts?|tools|bin|hooks)\/[^/]+$/i;
const TEST_NAME = /(?<![a-z])tests?(?![a-z])/i;

const KEY = String.raw`([A-Za-z][\w-]{0,40})`;
const QUOTED_KEY = `["']${KEY}["']`;
const MEMBER = String.raw`(?:\??\.(?:get\(${QUOTED_KEY}|(\w{1,40})\b(?!\())|\[${QUOTED_KEY}\])`;
/** Each way of reading a field has the field's name as its only group that matches. */
const READS = [
  // fm.tags, frontmatter["tags"], front.get("tags")
  String.raw`\b(?:fm|front(?:_?[mM]atter)?)${MEMBER}`,
  // fields.get("metadata", {}).get("tags"), fm.metadata.tags
  String.raw`(?:["']metadata["'](?:, ?\{\})?[\])]|\b(?:fm|frontmatter)\??\.metadata)${MEMBER}`,
  // frontField(text, "tags")
  String.raw`[Ff]ront\w{0,20}\((?:[\w$.]{1,40}, ?)?${QUOTED_KEY}`,
  // /^tags:/ and line.startswith("tags:")
  String.raw`(?:\^|(?:[sS]tarts_?[wW]ith\(|[pP]refix\((?:\w{1,40}, )?)["'])${KEY}:`,
  // A tag of a Go struct
  String.raw`\byaml:"${KEY}`,
].map((source) => new RegExp(source, "g"));
/** In a file that is all about skills, vaguer names stand for the frontmatter too. */
const READS_IN_A_LOADER = [
  String.raw`\b(?:meta|metadata|data|parsed|header)${MEMBER}`,
  String.raw`\b(?:case|key ===?) ${QUOTED_KEY}`,
].map((source) => new RegExp(source, "g"));

const isProgram = (path: string): boolean => ["script", "hook"].includes(roleOfPath(path));

/** The programs outside the skills that may read them, from the root downward. */
function* likelyReadersIn(tree: FileTree, root: string): Generator<string> {
  const folders = [root];
  for (const folder of folders) {
    const isPassedOver = folder !== root && (skillFileIn(tree, folder) !== undefined || isRepositoryRoot(tree, folder));
    for (const { name, type, isLink } of isPassedOver ? [] : entriesOf(tree, folder)) {
      if (isLink) continue;
      const path = joinPath(folder, name);
      if (type === "folder" && !NOT_OWN_CODE.test(name) && folders.length < MOST_FOLDERS) folders.push(path);
      if (type !== "file") continue;
      const inside = relativePath(root, path);
      if (LIKELY_READER.test(inside) && !TEST_NAME.test(name) && isProgram(inside)) yield inside;
    }
  }
}

const readersByField = perFolder((tree, root): ReadonlyMap<string, string> => {
  const readers = new Map<string, string>();
  let count = 0;
  for (const path of likelyReadersIn(tree, root)) {
    if (++count > MOST_FILES) break;
    const code = peek(tree, joinPath(root, path), READ_BYTES);
    if (!/SKILL\\?\.md/.test(code)) continue;
    const isLoader = /skill/i.test(path) && /front[ _-]?matter/i.test(code);
    for (const pattern of isLoader ? [...READS, ...READS_IN_A_LOADER] : READS) {
      for (const [, ...groups] of code.matchAll(pattern)) {
        // A copy, since a piece of the text would keep all of it in memory.
        const key = JSON.stringify(groups.find(Boolean));
        if (!readers.has(key)) readers.set(key, path);
      }
    }
  }
  return readers;
});

const readersAround = cachedView(({ source: { tree, folder } }: Skill): ReadonlyMap<string, string> => {
  const folders = ancestorsOf(folder);
  const root =
    folders.find((each) => isRepositoryRoot(tree, each)) ??
    folders.slice(1, MOST_LEVELS + 1).findLast((each) => entryIn(tree, each, "README.md"));
  // Where the skill is the whole repository, every program is its own.
  if (root === undefined || root === folder) return new Map();
  return readersByField(tree, root);
});

/** A program of the skill's repository that reads a frontmatter field, as a path from the repository's root. */
export function readerOfField(skill: Skill, key: string): string | undefined {
  return readersAround(skill).get(JSON.stringify(key));
}
