import { parentOf } from "../files/paths.js";
import type { Resolution } from "../files/resolve.js";
import type { Match, Passage, Place } from "../text/passage.js";
import { cachedView } from "./cached-view.js";
import type { Markdown } from "./markdown.js";

/** A place where Markdown names a file of the skill, or one near it. */
export interface Reference {
  /**
   * - `link`: a link, an image or a link definition.
   * - `variable`: a path below `${CLAUDE_SKILL_DIR}` or `{baseDir}`.
   * - `mention`: a path in the text that starts with `scripts/`, `references/` or `assets/`.
   */
  readonly form: "link" | "variable" | "mention";
  /** The path as it is written. */
  readonly written: Passage;
  readonly at: Place;
  /** Decoded, and without its variable and anchor. Empty for a link within the file. */
  readonly path: string;
  readonly anchor: string | undefined;
  readonly isInCodeBlock: boolean;
  /** The text that leads up to it. */
  readonly before: string;
  readonly target: Resolution;
}

const SKILL_VARIABLE = String.raw`(?:\$\{CLAUDE_SKILL_DIR\}|\$CLAUDE_SKILL_DIR|\{baseDir\})"?/`;
const PATH = String.raw`[^\s\x60"'()\[\]|,;#。，、；：（）「」]*`;
const VARIABLE_PREFIX = new RegExp(`^${SKILL_VARIABLE}`);
const PATH_IN_TEXT = new RegExp(
  String.raw`(?<variable>${SKILL_VARIABLE})${PATH}|(?<![\w/.~$}>\\-])(?:\./)?(?:scripts|references|assets)/${PATH}`,
);
/** Goes from slash to slash, which is several times as fast as `PATH_IN_TEXT`. */
const PATH_WORD = /\/(?<=(?:scripts|references|assets|(?:_DIR\}?|Dir\})"?)\/)/;
/** A definition's colon, but not that of `list[str]:` or `dict[str, list[int]]:`. */
const DEFINITION = String.raw`\]:(?<!(?:\w\[[^[\]\n]{0,80}|[^\\]\])\]:)`;
const RELATIVE_LINK = new RegExp(String.raw`\]\((?!https?:)|${DEFINITION}(?![ \t]*https?:)`);
const NOT_RELATIVE = /^(?:[a-z][a-z\d+.-]*:|[/~]|www\.)/i;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `resolve` takes a path relative to the skill's folder. */
export function findReferences(markdown: Markdown, resolve: (path: string) => Resolution): Reference[] {
  const { file } = markdown.passage.at;
  // A Markdown renderer resolves a path from the file's folder, and an agent from the skill's. Both are accepted.
  function resolveNearby(path: string): Resolution {
    const fromFile = resolve(`${parentOf(file)}/${path}`);
    const fromRoot = fromFile.status === "found" || !file.includes("/") ? fromFile : resolve(path);
    return fromRoot.status === "found" ? fromRoot : fromFile;
  }

  const matches = PATH_WORD.test(markdown.text) ? markdown.passage.findAll(PATH_IN_TEXT) : [];
  // Most texts link only to the web, and need no parsing for that.
  const mayHoldLinks = RELATIVE_LINK.test(markdown.text) || matches.some(({ after }) => /^[^\n[]*\]\(/.test(after));
  const linkNodes = mayHoldLinks ? markdown.nodes("link", "image", "definition") : [];
  const links = linkNodes.flatMap((node): Reference[] => {
    if (node.url === "" || NOT_RELATIVE.test(node.url.trimStart())) return [];
    const [location = "", anchor] = node.url.split("#", 2).map(decoded);
    const path = location.replace(VARIABLE_PREFIX, "").replace(/\?.*/s, "");

    const whole = markdown.passageOf(node);
    const written = whole.findAll(node.url).at(-1) ?? whole;
    const target = path === "" ? resolve(file) : VARIABLE_PREFIX.test(location) ? resolve(path) : resolveNearby(path);
    const before = textBefore(markdown, whole.at);
    return [{ form: "link", written, at: written.at, path, anchor, isInCodeBlock: false, before, target }];
  });

  const isInLink = membership(linkNodes.map((node) => markdown.passageOf(node).at));

  const paths = matches.flatMap((match): Reference[] => {
    if (isInLink(match)) return [];
    return [new PathInText(markdown, match, match.groups["variable"] ? resolve : resolveNearby)];
  });
  return [...links, ...paths].sort((a, b) => a.at.start - b.at.start);
}

/**
 * A class rather than an object literal with a getter, which V8 would keep alive, with the whole syntax tree, until a
 * major collection.
 */
class PathInText implements Reference {
  readonly form: "variable" | "mention";
  readonly written: Passage;
  readonly at: Place;
  readonly path: string;
  readonly anchor = undefined;
  readonly before: string;
  readonly target: Resolution;
  readonly #markdown: Markdown;

  constructor(markdown: Markdown, match: Match, resolve: (path: string) => Resolution) {
    this.form = match.groups["variable"] ? "variable" : "mention";
    this.written = withoutPunctuation(match);
    this.at = this.written.at;
    this.path = this.written.text.replace(VARIABLE_PREFIX, "");
    this.before = match.before;
    this.target = resolve(this.path);
    this.#markdown = markdown;
  }

  get isInCodeBlock(): boolean {
    return codeBlockTest(this.#markdown)(this.written);
  }
}

function textBefore({ passage }: Markdown, at: Place): string {
  return passage.within({ ...at, start: at.start - 240, end: at.start }).text;
}

/** Drops the full stop, colon or emphasis that follows a path in a sentence. */
function withoutPunctuation(match: Match): Passage {
  let end = match.text.length;
  if (match.text.endsWith("...")) return match;
  while (/[.:!?\\]/.test(match.text[end - 1] ?? "")) end--;
  const emphasis = /\*{1,3}$/.exec(match.before)?.[0] ?? "";
  return match.slice(0, match.text.slice(0, end).endsWith(emphasis) ? end - emphasis.length : end);
}

const codeBlockTest = cachedView((markdown: Markdown) =>
  membership(markdown.nodes("code").map((node) => markdown.passageOf(node).at)),
);

/** Tells whether a passage starts in one of some ranges, which come in the order of the text. */
function membership(ranges: readonly Place[]): (passage: Passage) => boolean {
  return ({ at: { start } }) => {
    let [low, high] = [0, ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ranges[middle]?.start ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    // An image may stand inside a link.
    return ranges.slice(Math.max(0, low - 2), low).some(({ end }) => start < end);
  };
}
