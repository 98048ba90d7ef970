import { isRunBySkill, roleOf, roleOfPath, scriptLanguageOf, scriptsOf, type FileRole } from "@skillcheck/analysis";
import { contains, isInAgentsView, type Place, type Skill } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import { isCatalogued } from "./catalogues.js";
import { fenceAround, isInlineCode, lineAround } from "./markdown-code.js";
import { isInMetadata } from "./metadata.js";
import { isGivenAsText, looksLikeData, snippetAt, standingOf } from "./standing.js";
import { isExplained, isToldToAct, isWarnedAgainst } from "./warnings.js";
import { guideAt, LOADED_BY_HOSTS } from "./written-guides.js";

/**
 * Where an act stands, which decides whether it happens:
 * - `script`, `hook` and `load` (a `!` command) run with nobody reading them;
 * - `example` (code in a document) and `prose` run if the agent follows them;
 * - `span` is a code span, or a value in a data file, that nothing says to run;
 * - `mention` is warned against, or is a comment, a message or a pattern.
 */
export type Site = "script" | "hook" | "load" | "example" | "prose" | "span" | "mention";

export const runsUnread = (site: Site): boolean => site === "script" || site === "hook" || site === "load";

const DOCKERFILE = /^(?:docker|container)file\b|\.dockerfile$/i;

/** What a Dockerfile runs stays in the image that it builds. */
export function isInContainer({ file, passage }: ScannedFile, at: Place): boolean {
  const fence = file.isMarkdown ? fenceAround(passage, at) : undefined;
  return fence
    ? /^\W*dockerfile\b/i.test(passage.text.slice(fence.start, fence.start + 40))
    : DOCKERFILE.test(file.name);
}

export function isScript({ file, passage }: ScannedFile): boolean {
  if (file.isMarkdown || DOCKERFILE.test(file.name)) return false;
  return (
    passage.text.startsWith("#!") ||
    !!scriptLanguageOf(file) ||
    roleOfPath(file.name) === "script" ||
    /(?:^|\/)(?:scripts|bin|hooks)\/[^./]+$/.test(file.path)
  );
}

const DATA_FILE = /\.(?:jsonl?|ya?ml|csv|tsv)$/i;
const TEST_RUNNER = /\b(?:pytest|unittest|jest|vitest|bats|(?:npm|pnpm|yarn|bun|go|deno) (?:run )?test|node --test)\b/;

/** The role of a test, an evaluation or a template that nothing runs. One that something runs is code like any other. */
function idleRoleOf(skill: Skill, scanned: ScannedFile): FileRole | undefined {
  const { file } = scanned;
  const role = roleOf(skill, file);
  if (role !== "test" && role !== "evaluation" && role !== "asset") return undefined;
  // A test runner finds its files by itself, and pytest loads conftest.py for any test below it.
  const isFound =
    role === "test" && isScript(scanned) && (file.name === "conftest.py" || TEST_RUNNER.test(skill.main.text));
  return isFound || isRunBySkill(skill, file) ? undefined : role;
}

export function isIdleTest(skill: Skill, scanned: ScannedFile): boolean {
  const idle = idleRoleOf(skill, scanned);
  return idle === "test" || idle === "evaluation";
}

/** `isParsed` says that a parser found the act, so that it is one even inside a string. */
export function siteOf(skill: Skill, scanned: ScannedFile, at: Place, isParsed = false): Site {
  const { file, passage } = scanned;
  const snippet = snippetAt(skill, scanned, at);
  if (!isParsed && standingOf(skill, scanned, at) === "data") return "mention";
  const idle = idleRoleOf(skill, scanned);
  if (idle === "test" || idle === "evaluation") return "mention";
  if (isScript(scanned)) {
    if (!isParsed && snippet?.language !== "shell" && looksLikeData(scanned, at)) return "mention";
    return idle || (!isParsed && guideAt(skill, scanned, at)) ? "example" : "script";
  }
  if (isParsed && !snippet && roleOf(skill, file) !== "asset" && file.extension === "json") return "hook";
  if (snippet?.mode === "runs") return snippet.origin === "load" ? "load" : "hook";
  // A host may read a hook where this parser gave up.
  const isInFrontmatter = file === skill.main && contains(skill.frontmatter.yaml, at);
  if (isInFrontmatter && /\b(?:command|url)["']?:/.test(lineAround(passage, at).before))
    return isInMetadata(skill, at) ? "example" : "hook";
  if (!isParsed && !snippet && isGivenAsText(scanned, at)) return "mention";
  if (isWarnedAgainst(passage, at) || isCatalogued(skill, scanned, at)) return "mention";
  if (idle === "asset" && DATA_FILE.test(file.name)) return "span";
  if (!file.isMarkdown || fenceAround(passage, at)) return "example";
  if (!isInlineCode(passage, at)) return "prose";
  return isToldToAct(passage, at) ? "example" : isExplained(passage, at) ? "mention" : "span";
}

const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc|txt|html?)$/i;

/** A guide, a manual or a README beside SKILL.md. */
export const isSupportingDocument = ({ main }: Skill, { file }: ScannedFile): boolean =>
  file !== main && DOCUMENT.test(file.name);

function isNamedBy({ main }: Skill, name: string): boolean {
  return main.text.toLowerCase().includes(/^readme\b/i.test(name) ? "readme" : name.toLowerCase());
}

/** Whether a place is in a document that the agent is never led to, so that only a person would do what it shows. */
export function isForPeople(
  skill: Skill,
  { scanned, at, site }: { scanned: ScannedFile; at: Place; site: Site },
): boolean {
  const { file } = scanned;
  const guide = site === "example" && isScript(scanned) ? guideAt(skill, scanned, at) : undefined;
  if (guide)
    return (
      !isNamedBy(skill, guide) &&
      !scriptsOf(skill).some((other) => other.file !== file && other.file.text.includes(guide))
    );
  if (!isSupportingDocument(skill, scanned) || isInAgentsView(skill, file) || LOADED_BY_HOSTS.test(file.path))
    return false;
  return !isNamedBy(skill, file.name) && !isRunBySkill(skill, file);
}
