// Which frontmatter fields the repository's own programs read.
import {
  keysMatching,
  MOST_PROGRAMS,
  namesSkillFile,
  programsIn,
  repositoryAround,
  startOfProgram,
} from "./own-programs.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";

const KEY = String.raw`([A-Za-z][\w-]{0,40})`;
const QUOTED_KEY = `["']${KEY}["']`;
const MEMBER = String.raw`(?:\??\.(?:get\(${QUOTED_KEY}|(\w{1,40})\b(?!\())|\[${QUOTED_KEY}\])`;
/** Each way of reading a field has the field's name as its only group that matches. */
const READS = [
  // fm.tags, frontmatter["tags"], front.get("tags"), and fm.data.tags where a parser wraps the fields
  String.raw`\b(?:fm|front(?:_?[mM]atter)?)(?:\.(?:data|values|fields|attributes)(?=[.?[]))?${MEMBER}`,
  // skill["frontmatter"]["tags"], (skill.get("frontmatter") or {}).get("tags")
  String.raw`["']frontmatter["'](?:, ?\{\})?[\])](?: or \{\}\))?${MEMBER}`,
  // fields.get("metadata", {}).get("tags"), fm.metadata.tags
  String.raw`(?:["']metadata["'](?:, ?\{\})?[\])]|\b(?:fm|frontmatter)\??\.metadata)${MEMBER}`,
  // frontField(text, "tags")
  String.raw`[Ff]ront\w{0,20}\((?:[\w$.]{1,40}, ?)?${QUOTED_KEY}`,
  // /^tags:/ and line.startswith("tags:")
  String.raw`(?:\^|(?:[sS]tarts_?[wW]ith\(|[pP]refix\((?:\w{1,40}, )?)["'])${KEY}:`,
  // "tags: sea" in text, and text.includes("tags:")
  String.raw`["']${KEY}:(?: \w{1,20})?["'] (?:not )?in \w|\.includes\(["']${KEY}:`,
  // /\s*tags:\s*(.*)/
  String.raw`(?<![\w\\-])${KEY}:\\{1,2}s[*+]`,
  // A tag of a Go struct
  String.raw`\byaml:"${KEY}`,
].map((source) => new RegExp(source, "g"));
/** In a file that is all about skills, vaguer names stand for the frontmatter too. */
const READS_IN_A_LOADER = [
  String.raw`\b(?:meta|metadata|data|parsed|header|attributes)${MEMBER}`,
  String.raw`\b(?:case|key ===?) ${QUOTED_KEY}`,
].map((source) => new RegExp(source, "g"));

/** As in `REQUIRED_FIELDS = ["name", "description", "coast"]`. */
const REQUIRED_LIST = /required\w{0,30}(?:: ?[\w[\]]{1,20})? ?= ?(?:new Set\()?[[({]([^\])}]{1,400})/gi;
const LIST_OF_WORDS = /[[({]((?:\s*["'][\w-]{1,40}["'],){2,40}\s*["'][\w-]{1,40}["'])/g;
/** A word that is quoted, is a member, or is declared in a type or a schema. */
const NAME_IN_CODE = new RegExp(
  String.raw`${QUOTED_KEY}|\w\??\.(\w{1,40})\b(?!\()|^[ \t]+(?:pub )?(\w{1,40})\??: `,
  "gm",
);
const ABOUT_FRONTMATTER = /front[ _-]?matter/i;
/** The program is handed skills that another one has opened. */
const FRONTMATTER_OF_SKILL = /\bskill(?:\??\.|\.get\(["']|\[["'])frontmatter\b/;
const TYPE_OF_SKILL = /Skill(?:Meta|Manifest|Schema|Front)/;

/** Any program has a use for these words, and so do the manifests of packages and plugins. */
const EVERYDAY =
  /^(?:name|description|license|metadata|version|author|homepage|repository|keywords|tags|id|type|title|source|status|model|paths?|tools|context|hooks|agents?|skills?|commands?|arguments)$/;
/** A name of several words, such as `tide_source`, is seldom anything else in code about frontmatter. */
const COMPOUND = /[a-z\d](?:[_-][a-z]|[A-Z])/;
/** This many of a skill's unusual fields do not come together in one program by chance. */
const LEAST_TELLING_FIELDS = 2;

/** A program that handles skills. `read` are the fields that it plainly reads, and `named` all that may be fields. */
interface Reader {
  readonly path: string;
  readonly read: ReadonlySet<string>;
  readonly named: ReadonlySet<string>;
}

/** A list without `description` is not about a skill's frontmatter. */
function keysListedIn(code: string, list: RegExp): string[] {
  return keysMatching(code, list)
    .map((text): string[] => text.match(/[A-Za-z][\w-]*/g) ?? [])
    .filter((keys) => keys.includes("description"))
    .flat();
}

function readerAt(path: string, code: string): Reader[] {
  const isAboutFrontmatter = ABOUT_FRONTMATTER.test(code);
  const isLoader = isAboutFrontmatter && (/skill/i.test(path) || (/loader/i.test(path) && namesSkillFile(code)));
  const opensSkills = isLoader || namesSkillFile(code) || FRONTMATTER_OF_SKILL.test(code);
  if (!opensSkills && !TYPE_OF_SKILL.test(code)) return [];
  const patterns = opensSkills ? [...READS, ...(isLoader ? READS_IN_A_LOADER : [])] : [];
  const read = patterns.flatMap((pattern) => keysMatching(code, pattern));
  if (opensSkills && isAboutFrontmatter) {
    const listed = keysListedIn(code, LIST_OF_WORDS).filter((key) => !EVERYDAY.test(key));
    read.push(...keysListedIn(code, REQUIRED_LIST), ...listed);
  }
  const named = isAboutFrontmatter || code.includes("description") ? keysMatching(code, NAME_IN_CODE) : [];
  // Copies, since a piece of the text would keep all of it in memory.
  return [structuredClone({ path, read: new Set(read), named: new Set(named) })];
}

const readersIn = perFolder((tree, root): readonly Reader[] =>
  programsIn(tree, root)
    .slice(0, MOST_PROGRAMS)
    .flatMap((path) => readerAt(path, startOfProgram(tree, root, path))),
);

/** Programs read fields in too many ways to list, so one also counts that names several unusual fields of the skill. */
function knowsFormat({ named }: Reader, { fields }: Skill): boolean {
  // The hosts' own fields are written with hyphens, and any checker of skills names those.
  const telling = fields.filter(({ key }) => named.has(key) && !EVERYDAY.test(key) && !key.includes("-"));
  return named.has("description") && telling.length >= LEAST_TELLING_FIELDS;
}

/** A program of the skill's repository that reads a frontmatter field, as a path from the repository's root. */
export function readerOfField(skill: Skill, key: string): string | undefined {
  const root = repositoryAround(skill);
  const readers = root === undefined ? [] : readersIn(skill.source.tree, root);
  const reader =
    readers.find(({ read }) => read.has(key)) ??
    readers.find((each) => each.named.has(key) && (COMPOUND.test(key) || knowsFormat(each, skill)));
  return reader?.path;
}
