import { isEnglish } from "@skillcheck/analysis";
import {
  isMeantToResolve,
  type MarkdownNode,
  cachedView,
  contains,
  entriesOf,
  escapeRegExp,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type Skill,
} from "@skillcheck/core";
import { scriptPathOf } from "../starts/documented-starts.js";
import { installedFolders, isIgnored } from "../starts/installation.js";
import { missingScriptsOf } from "../starts/missing-scripts.js";
import { groupedBy, lineBefore, sentenceAfter, sentenceBefore } from "./lines.js";
import { hasNamesake, inProse, namedFilesOf, neighboursOf, opensItem, type NamedFile } from "./named-files.js";
import { existsIn, foldersAbove } from "./surroundings.js";
import { TEACHES_PLUGINS } from "./variables.js";

export interface MissingFile extends NamedFile {
  /** Where a file of that path is instead, relative to the skill. */
  readonly elsewhere: string | undefined;
}

/** Folders that skills have and projects seldom do. */
const SKILL_FOLDER = /^references?\//;
/** Folders that the user's project is as likely to have. */
const PROJECT_FOLDER =
  /^(?:scripts|src|lib|bin|docs?|tests?|config|data|app|output|evals|agents|hooks|commands|skills)\//;
const SCRIPT = /\.(?:py|sh|[cm]?js|ts|ps1)$/;
const STAND_IN = /(?:^|[/_-])(?:foo|bar|baz|xyz|x+|my|your|name|topic|file\d?|filename|path|N+|YYYY)[/_.-]|\.\./i;
const NUMBERED_STAND_IN = /[a-z][NX][/_.-]|\/\d{4}-\d\d-\d\d\./;
/** Such a skill names the files of the skills that it makes. */
const TEACHES_SKILLS = /\b(?:creat|writ|author|build|develop|improv|review|audit)\w* (?:[\w-]+,? ){0,4}\(?skills?\b/i;
const NAMED_FOR_SKILLS =
  /(?:^|-)skills?-(?:creat|writ|author|build|develop|mak)|(?:creat|writ|author|build)\w*-skills?$/;
const EXAMPLES_LABEL = /^\W*examples?\W*:/i;
const NOT_EXPECTED =
  /\b(?:e\.g\.|(?:for example|such as|like|never|no|not|optional(?:ly)?|if (?:it |there |the \w+ )?(?:exists?|has|is present|present|available)|formerly|removed|deleted|renamed|planned|future|todo|project's|plugin's|repo's|repository's|user's|their|its own)\b)|n't\b/i;
const DISOWNED =
  /\b(?:exists?|if (?:present|available|any)|when present|optional|planned|future|todo|coming soon|removed|(?:auto-?)?generated|created|written|(?:in|of|from) (?:the|your|that) (?:[\w`-]+ ){0,2}(?:project|repo|repository|skill|plugin|package))\b/i;
const WRITTEN =
  /\b(?:writ(?:e|es|ing|ten)|creat(?:e|es|ed|ing)|sav(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produces?|outputs?|emits?|add|append|put|store[sd]?|record|logged|move|extract|split|scaffolds?|cached?)\b/i;
/** A table's cell that says that its row is still to come. */
const PLANNED_CELL = /\|\W*(?:planned|future|todo|tbd|wip|coming soon|not started|phase \d)\W*\|/i;
/** As in "`sea-charts` (`references/depths.md`)", or with an arrow or a word of another script between them. */
const OWNER_BEFORE = /`(?<owner>[a-z\d]+(?:[-:][a-z\d]+)+)`(?:\s+|\s*(?:\(|->|[^\s!-~]{1,8})\s*)`?$/;
/** The same, with words about the owner in between. */
const OWNER_OPENS_ITEM = /^[\s*-]*`(?<owner>[a-z\d]+(?:[-:][a-z\d]+)+)`[^]*\([^)]*$/;
/** A note on where the content of a former file went. */
const FOLDED_IN = /\b(?:consolidated|migrated|absorbed|merged|folded|moved) (?:inline|into|from|to)\b/i;
/** Marks a path as one that shows the right or the wrong form. */
const SAMPLE_MARK = /[❌✗]|→.*[✅✓]/;
const MODEL_MARK = /\.(?:example|sample|template|dist)\b/;
const TOLD_TO_CREATE = /\b(?:create|write|generate) (?:an? |the |your )?\W*$/i;
const MAX_SIBLINGS = 200;

/** The files that the body names as the skill's own, and that are not there. Each path comes once. */
export function findMissingFiles(skill: Skill): MissingFile[] {
  const absent = namedFilesOf(skill).filter((file) => mayBeOwn(skill, file) && !isThere(skill, file));
  if (absent.length === 0) return [];
  const reportedBySpec = new Set(
    skill.references
      .filter((reference) => reference.target.status !== "found" && isMeantToResolve(skill, reference))
      .map(({ path }) => nameOf(path)),
  );
  const prose = new Set(inProse(skill, absent));
  const missing = groupedBy(absent, ({ path }) => path).flatMap((places): MissingFile[] => {
    const [{ path }] = places;
    if (reportedBySpec.has(nameOf(path)) || STAND_IN.test(path) || NUMBERED_STAND_IN.test(path)) return [];
    if (isIgnored(skill, path)) return [];
    if (places.some((place) => isExcused(place) || isListedForWriting(skill, place))) return [];
    // A script that a command runs is left to the rule for those.
    if (SCRIPT.test(path) && (places.some((place) => !prose.has(place)) || isRunElsewhere(skill, path))) return [];
    const named = places.filter((place) => prose.has(place) && !namesAnotherSkill(skill, place));
    const [first] = named;
    if (!first || isWrittenByScript(skill, path) || isMadeByUser(skill, path) || isBelowOtherFolder(skill, path))
      return [];
    const elsewhere = first.isBelowPluginRoot ? undefined : placeElsewhere(skill, path);
    if (elsewhere !== undefined) {
      if (teachesSkills(skill) && !named.some(opensItem)) return [];
      const pointer = named.find((place) => !isCitedInPassing(skill, place));
      return pointer && SKILL_FOLDER.test(path) && named.length === places.length ? [{ ...pointer, elsewhere }] : [];
    }
    const own = named.find((place) => isShownToBeOwn(skill, place));
    return own ? [{ ...own, elsewhere }] : [];
  });
  return groupedBy(missing, ({ path }) => nameOf(path)).map(([first]) => first);
}

function teachesSkills({ description, folderName = "" }: Skill): boolean {
  return TEACHES_SKILLS.test(description?.text ?? "") || NAMED_FOR_SKILLS.test(folderName);
}

/** The words that make a path an example or another's are known only in English, and a heading has none. */
function canBeWeighed(file: NamedFile): boolean {
  const before = lineBefore(file.match);
  return !before.startsWith("#") && (opensItem(file) || isEnglish(before + sentenceAfter(file.match)));
}

/** A quick test that spares most names the lookups. */
function mayBeOwn(skill: Skill, file: NamedFile): boolean {
  const { path, isBelowPluginRoot } = file;
  if (isBelowPluginRoot) return skill.pluginFolder !== undefined;
  if (SKILL_FOLDER.test(path) || skill.folders.includes(parentOf(path))) return true;
  return skill.supportingFiles.length > 0 && opensItem(file);
}

function isThere(skill: Skill, { path, isBelowPluginRoot }: NamedFile): boolean {
  if (isBelowPluginRoot) return existsIn(skill, skill.pluginFolder ?? "", path);
  if (!path.includes("/") && hasNamesake(skill, path)) return true;
  const holds = (): boolean => skill.supportingFiles.some((file) => file.path.endsWith(`/${path}`));
  // A file that the run ignores is not among the skill's files, but is there.
  const isIn = (folder: string): boolean => skill.resolve(joinPath(folder, path)).status === "found";
  return !!skill.file(path) || holds() || isIn("") || (!path.includes("/") && skill.folders.some(isIn));
}

function isExcused({ match }: NamedFile): boolean {
  const before = sentenceBefore(match).split("|").at(-1) ?? "";
  const after = sentenceAfter(match).split("|", 1)[0] ?? "";
  if (PLANNED_CELL.test(lineBefore(match) + match.after.split("\n", 1)[0])) return true;
  if (FOLDED_IN.test(`${lineBefore(match).slice(-80)} ${match.after.split("\n", 1)[0]?.slice(0, 60)}`)) return true;
  if (
    SAMPLE_MARK.test(lineBefore(match) + after) ||
    (EXAMPLES_LABEL.test(lineBefore(match)) && SKILL_FOLDER.test(match.text))
  )
    return true;
  if (WRITTEN.test(before) && /\b(?:to|into) \W*$/.test(before)) return true;
  // The sentence says in which folder of the user's the file lies.
  if (/[\s`]~\//.test(before + after)) return true;
  return NOT_EXPECTED.test(before) || WRITTEN.test(before.slice(-60)) || DISOWNED.test(after.slice(0, 60));
}

function headingAbove({ body }: Skill, { match }: NamedFile): string {
  const headings = body.nodes("heading").map((node) => body.passageOf(node));
  return headings.findLast(({ at }) => at.start < match.at.start)?.text ?? "";
}

function isListedForWriting(skill: Skill, file: NamedFile): boolean {
  const { body } = skill;
  const { match, path } = file;
  if (!path.includes("/") && WRITTEN.test(headingAbove(skill, file))) return true;
  const list = body.nodes("list").findLast((node) => contains(body.passageOf(node).at, match.at));
  const blocks: readonly MarkdownNode[] = (list && body.parentOf(list)?.children) ?? [];
  const lead = list && blocks[blocks.indexOf(list) - 1];
  const words =
    lead?.type === "paragraph"
      ? body
          .passageOf(lead)
          .text.split(/[.!?]\s/)
          .at(-1)
      : undefined;
  return words !== undefined && /:\W*$/.test(words) && WRITTEN.test(words);
}

function isShownToBeOwn(skill: Skill, file: NamedFile): boolean {
  const { path, isBelowPluginRoot } = file;
  const folder = parentOf(path);
  if (isBelowPluginRoot)
    return (
      path.includes("/") && existsIn(skill, skill.pluginFolder ?? "", folder) && !TEACHES_PLUGINS.test(skill.body.text)
    );
  const hasFolder = skill.folders.includes(folder);
  const isInOwnFolder = hasFolder ? !PROJECT_FOLDER.test(path) : SKILL_FOLDER.test(path) && hasNamesake(skill, path);
  if (isInOwnFolder && !teachesSkills(skill) && canBeWeighed(file)) return true;
  const extensionOf = (name: string): string => name.slice(name.lastIndexOf("."));
  const alike = neighboursOf(skill, file).filter(
    (other) =>
      other.path.includes("/") === path.includes("/") &&
      (path.includes("/") || extensionOf(other.path) === extensionOf(path)),
  );
  const resolving = alike.filter((other) => isThere(skill, other));
  if (hasFolder || SKILL_FOLDER.test(path)) return resolving.length > 0;
  if (path.includes("/") || /^[A-Z]+\./.test(path)) return false;
  // A bare name that a code block has too is that of a file which the work makes.
  if (skill.body.codeBlocks.some(({ content }) => content.text.includes(path)) && !SCRIPT.test(path)) return false;
  return (resolving.length >= 2 && resolving.length * 2 >= alike.length) || isUnderFolderHeading(skill, file);
}

/** A list under a heading such as "### references/". */
function isUnderFolderHeading(skill: Skill, file: NamedFile): boolean {
  const folder = /^#+ `?([\w-]+)\/`?$/.exec(headingAbove(skill, file))?.[1];
  return folder !== undefined && skill.folders.includes(folder);
}

function isRunElsewhere(skill: Skill, path: string): boolean {
  return missingScriptsOf(skill).some(({ start }) => nameOf(start.path) === nameOf(path));
}

/** A file of the plugin, or of a skill around this one, is installed too, so a sentence that cites it in passing, or as the plugin's, does no harm. */
function isCitedInPassing(skill: Skill, file: NamedFile): boolean {
  const isInstalled = installedFolders(skill).some((folder) => existsIn(skill, folder, file.path));
  const before = lineBefore(file.match);
  return isInstalled && (/\bplugin\b/i.test(before) || (!opensItem(file) && !/:[\s*`]*$/.test(before)));
}

/** The skill ships a model of the file, or says under its bare name to create it. */
function isMadeByUser(skill: Skill, path: string): boolean {
  const name = nameOf(path);
  return (
    skill.supportingFiles.some((file) => file.name !== name && file.name.replace(MODEL_MARK, "") === name) ||
    namedFilesOf(skill).some((file) => file.path === name && TOLD_TO_CREATE.test(lineBefore(file.match)))
  );
}

/** The text also gives the path in full, as in `{PROJECT}/references/plan.md`. */
function isBelowOtherFolder({ body }: Skill, path: string): boolean {
  const inFull = new RegExp(String.raw`(?:\$\{?\w+\}?|\{\w+\}|<[\w-]+>)/${escapeRegExp(path)}`, "g");
  return (body.text.match(inFull) ?? []).some((written) => scriptPathOf(written).base === "other");
}

function isWrittenByScript(skill: Skill, path: string): boolean {
  return skill.supportingFiles.some((file) => SCRIPT.test(file.name) && file.text.includes(nameOf(path)));
}

const siblingsOf = cachedView(({ source: { tree, folder } }: Skill) =>
  entriesOf(tree, parentOf(folder)).flatMap(({ name, type }) =>
    type === "folder" && name !== nameOf(folder) ? name : [],
  ),
);

/** As in "the charts skill's `references/depths.md`". */
function namesAnotherSkill(skill: Skill, file: NamedFile): boolean {
  const { match } = file;
  const inHeading = /\bskills\/([\w-]+)/.exec(headingAbove(skill, file))?.[1];
  if (inHeading !== undefined && inHeading !== skill.folderName) return true;
  if (/\bits [\w-]+ `$/.test(match.before)) return true;
  const before = `${sentenceBefore(match)} ${lineBefore(match)}`;
  if (
    /(?<!\b(?:this|the)) skill(?:'s|\W*$|\W+(?:see|in|at)\W*$)|[\w`*]'s(?: `[^`]+`,?(?: and| or)?)*\W*$/i.test(
      before.replace(/\bthis skill's/gi, ""),
    )
  )
    return true;
  const owner = (
    OWNER_BEFORE.exec(before) ??
    OWNER_BEFORE.exec(sentenceBefore(match)) ??
    OWNER_OPENS_ITEM.exec(sentenceBefore(match))
  )?.groups?.["owner"];
  if ((owner !== undefined && !match.text.includes(owner)) || /\w\/SKILL\.md\b/.test(sentenceBefore(match)))
    return true;
  const words = new Set(`${before} ${sentenceAfter(match)}`.toLowerCase().match(/[\w-]+/g));
  return siblingsOf(skill).some((name) => words.has(name) && (name.includes("-") || holds(skill, name, match)));
}

function holds(skill: Skill, sibling: string, { groups }: NamedFile["match"]): boolean {
  return skill.resolve(`../${sibling}/${groups["path"] ?? ""}`).status === "found";
}

function placeElsewhere(skill: Skill, path: string): string | undefined {
  const { folder } = skill.source;
  const siblings = path.includes("/") ? siblingsOf(skill).slice(0, MAX_SIBLINGS) : [];
  const folders = [
    ...foldersAbove(skill).slice(1),
    ...(SKILL_FOLDER.test(path) ? siblings : []).map((name) => joinPath(parentOf(folder), name)),
  ];
  const holder = folders.find((other) => existsIn(skill, other, path));
  return holder && relativePath(folder, joinPath(holder, path));
}
