import { placeTest } from "@skillcheck/analysis";
import { cachedView, contains, nameOf, Match, type Skill } from "@skillcheck/core";
import { groupedBy, lineBefore } from "../lines.js";

/** A place where the body names a file. */
export interface NamedFile {
  readonly match: Match;
  /** Without a leading `./` or variable. */
  readonly path: string;
  readonly isBelowPluginRoot: boolean;
}

export const SCRIPT = /\.(?:py|sh|[cm]?js|ts|ps1)$/;
const ENDING = String.raw`\.(?:md|txt|json|ya?ml|toml|csv|html|css|xml|sql|tex|py|sh|[cm]?js|tsx?|ps1|png|svg|pdf|docx|xlsx|pptx|ipynb)(?![\w/*-]|\.\w)`;
const START = String.raw`(?<![^\s\x60(*"|@])(?<prefix>\$\{CLAUDE_PLUGIN_ROOT\}/|\./)?`;
/** Starts at the ending and looks back, which is many times as fast as trying each word. */
const FILE_PATH = new RegExp(String.raw`${ENDING}(?<=(?<written>${START}(?<path>\w[\w./-]{0,126})))`, "g");
/** Each name is compared with its neighbours, which would stall on a generated index. */
const MAX_NAMES = 1000;
const OPENS_ITEM = /^\s*(?:[-*+]|\d+\.|\|(?:[^|]*\|)*)\s*[*`]+$/;

export const namedFilesOf = cachedView(({ body: { passage } }: Skill): readonly NamedFile[] => {
  const files: NamedFile[] = [];
  for (const { 0: ending, index, groups = {} } of passage.text.matchAll(FILE_PATH)) {
    const { written = "", prefix = "", path = "" } = groups;
    const match = new Match(passage, { 0: written, index: index + ending.length - written.length }, written);
    if (files.push({ match, path, isBelowPluginRoot: prefix.startsWith("$") }) === MAX_NAMES) break;
  }
  return files;
});

/** Those in running text: not in a code block, a link, a comment, or a command in a code span. */
export function inProse({ body }: Skill, files: readonly NamedFile[]): NamedFile[] {
  if (files.length === 0) return [];
  const blocks = body.nodes("code", "link", "image", "definition", "html").map((node) => body.passageOf(node));
  const isElsewhere = placeTest([...blocks, ...body.inlineCode.filter(({ text }) => /\s/.test(text))]);
  return files.filter(({ match }) => !isElsewhere(match));
}

const fileNamesOf = cachedView((skill: Skill) => new Set(skill.supportingFiles.map(({ name }) => name)));

/** Whether the skill has a file of that name, in any folder. */
export function hasNamesake(skill: Skill, path: string): boolean {
  return fileNamesOf(skill).has(nameOf(path));
}

/** Whether the name is the first thing in a list's item or a table's cell. */
export function opensItem({ match }: NamedFile): boolean {
  return OPENS_ITEM.test(lineBefore(match));
}

const listingsOf = cachedView((skill: Skill) => {
  const { body } = skill;
  const entries = namedFilesOf(skill).filter(opensItem);
  const listings = new Map<NamedFile, readonly NamedFile[]>();
  // An inner list comes after the one around it, and so takes its own entries over.
  for (const node of body.nodes("list", "table")) {
    const { at } = body.passageOf(node);
    const inside = entries.filter(({ match }) => contains(at, match.at));
    for (const entry of inside) listings.set(entry, inside);
  }
  return listings;
});

/** The files that open the other items of its list, or the other cells of its table's column. */
export function neighboursOf(skill: Skill, file: NamedFile): NamedFile[] {
  const columnOf = ({ match }: NamedFile): number => lineBefore(match).split("|").length;
  const column = columnOf(file);
  const others = (listingsOf(skill).get(file) ?? []).filter(
    (other) => other.path !== file.path && columnOf(other) === column,
  );
  return groupedBy(others, ({ path }) => path).map(([first]) => first);
}
