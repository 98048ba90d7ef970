// Which frontmatter fields the repository's own programs read.
import { likelyReadersIn, namesSkillFile, repositoryAround, startOfProgram } from "./own-programs.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";

const MOST_FILES = 200;

const KEY = String.raw`([A-Za-z][\w-]{0,40})`;
const QUOTED_KEY = `["']${KEY}["']`;
const MEMBER = String.raw`(?:\??\.(?:get\(${QUOTED_KEY}|(\w{1,40})\b(?!\())|\[${QUOTED_KEY}\])`;
/** Each way of reading a field has the field's name as its only group that matches. */
const READS = [
  // fm.tags, frontmatter["tags"], front.get("tags"), and fm.data.tags where a parser wraps the fields
  String.raw`\b(?:fm|front(?:_?[mM]atter)?)(?:\.(?:data|values|fields|attributes)(?=[.?[]))?${MEMBER}`,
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

/** A name of several words, such as `"tide_source"`, is seldom anything else in code about frontmatter. */
const COMPOUND_KEY = /["']([a-z]{1,20}(?:[_-][a-z\d]{1,20}|[A-Z][a-z\d]{1,20}){1,4})["']/g;
/** As in `REQUIRED_FIELDS = ["name", "description", "coast"]`. */
const REQUIRED_LIST = /required\w{0,30}(?:: ?[\w[\]]{1,20})? ?= ?(?:new Set\()?[[({]([^\])}]{1,400})/gi;
const ABOUT_FRONTMATTER = /front[ _-]?matter/i;

/** The fields that a program insists on. A list without `description` is not about a skill's frontmatter. */
function keysRequiredIn(code: string): string[] {
  return Array.from(code.matchAll(REQUIRED_LIST), ([, list = ""]): string[] => list.match(/[A-Za-z][\w-]*/g) ?? [])
    .filter((keys) => keys.includes("description"))
    .flat();
}

function keysReadIn(path: string, code: string): string[] {
  const isAboutFrontmatter = ABOUT_FRONTMATTER.test(code);
  const isLoader = isAboutFrontmatter && /skill/i.test(path);
  if (!isLoader && !namesSkillFile(code)) return [];
  const patterns = [...READS, ...(isLoader ? READS_IN_A_LOADER : []), ...(isAboutFrontmatter ? [COMPOUND_KEY] : [])];
  const read = patterns.flatMap((pattern) =>
    Array.from(code.matchAll(pattern), ([, ...groups]) => groups.find(Boolean) ?? ""),
  );
  return isAboutFrontmatter ? [...read, ...keysRequiredIn(code)] : read;
}

const readersByField = perFolder((tree, root): ReadonlyMap<string, string> => {
  const readers = new Map<string, string>();
  for (const path of likelyReadersIn(tree, root).slice(0, MOST_FILES)) {
    for (const read of keysReadIn(path, startOfProgram(tree, root, path))) {
      // A copy, since a piece of the text would keep all of it in memory.
      const key = JSON.stringify(read);
      if (!readers.has(key)) readers.set(key, path);
    }
  }
  return readers;
});

/** A program of the skill's repository that reads a frontmatter field, as a path from the repository's root. */
export function readerOfField(skill: Skill, key: string): string | undefined {
  const root = repositoryAround(skill);
  return root === undefined ? undefined : readersByField(skill.source.tree, root).get(JSON.stringify(key));
}
