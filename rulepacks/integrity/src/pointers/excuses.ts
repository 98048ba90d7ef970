// What in a skill's text shows that a file which it names need not be among its own.
import { existsFrom, foldersAbove } from "@skillcheck/analysis";
import { contains, escapeRegExp, nameOf, type MarkdownNode, type Skill } from "@skillcheck/core";
import { headingAbove, lineBefore, sentenceAfter, sentenceBefore } from "../lines.js";
import { isIgnored, isShippedUnderOtherName } from "../repository/installation.js";
import { namesBeside } from "../repository/siblings.js";
import { scriptPathOf } from "../starts/documented-starts.js";
import { namedFilesOf, SCRIPT, type NamedFile } from "./named-files.js";

const STAND_IN = /(?:^|[/_-])(?:foo|bar|baz|xyz|x+|my|your|name|topic|file\d?|filename|path|N+|YYYY)[/_.-]|\.\./i;
const NUMBERED_STAND_IN = /[a-z][NX][/_.-]|\/\d{4}-\d\d-\d\d\./;
const EXAMPLES_LABEL = /^\W*examples?\W*:/i;
const HEADS_EXAMPLES = /^\W*(?:examples?|samples?|e\.g)\b/i;
const NOT_EXPECTED =
  /\b(?:e\.g\.|(?:for example|such as|like|never|no|not|optional(?:ly)?|if (?:it |there |the \w+ )?(?:exists?|has|is present|present|available)|formerly|removed|deleted|renamed|planned|future|todo|project's|plugin's|repo's|repository's|user's|their|its own)\b)|n't\b/i;
const DISOWNED =
  /\b(?:exists?|if (?:present|available|any)|when present|optional|planned|future|todo|phase \d(?=\))|n\/a(?![\w/.])|coming soon|(?<=[[(])pending|removed|(?:auto-?)?generated|created|written|(?:in|of|from) (?:the|your|that) (?:[\w`-]+ ){0,2}(?:project|repo|repository|skill|plugin|package))\b|\b(?:embedded|inlined?) (?:in|above|below)\b|待(?:开发|实现|添加|补充)|计划中|(?:如|若|如果)存在|可选/i;
const WRITTEN =
  /\b(?:writ(?:e|es|ing|ten)|creat(?:e|es|ed|ing)|sav(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produces?|outputs?|emits?|add|append|put|store[sd]?|record|logged|move|extract|split|scaffolds?|cached?)\b/i;
/** A table's cell that says that its row is still to come. */
const PLANNED_CELL = /\|\W*(?:planned|future|todo|tbd|wip|coming soon|not started|phase \d)\W*\|/i;
/** A possessive, the word "skill", or a name such as `sea-charts`. */
const NAMES_AN_OWNER = /[\w`*]'s\b|\bits\b|\bskills?\b|`[$/]?[a-z\d]+(?:[-:][a-z\d]+)+`/i;
/** A note on where the content of a former file went. */
const FOLDED_IN = /\b(?:consolidated|migrated|absorbed|merged|folded|moved) (?:inline|into|from|to)\b/i;
/** Marks a path as one that shows the right or the wrong form. */
const SAMPLE_MARK = /[❌✗]|→.*[✅✓]/;
/** After a path: "from `sea-charts`", or the word "skill" beside such a name, in any language. */
const OWNER_FOLLOWS = /\b(?:from|skill) `[a-z\d]+(?:-[a-z\d]+)+`|`[a-z\d]+(?:-[a-z\d]+)+` skill\b/i;
/** Leads into a list of a named skill's files, in any language. */
const OWNS_LIST =
  /`[a-z\d]+(?:-[a-z\d]+)+` skill\b(?!.{0,80}(?:\bthis skill|本 ?skill|本技能))(?=.{0,80}[:：]\W{0,4}$)/i;
/** Leads into a list of files that are still to come, or that lie in the user's folder. */
const LEADS_TO_OTHERS = /\b(?:planned|future|not yet|coming soon|(?:project|working) (?:directory|folder))\b/i;
const NAMED_FOLDER = /^(?:\.?[\w-]+\/)+$/;
const TOLD_TO_CREATE = /\b(?:create|write|generate) (?:an? |the |your )?\W*$/i;

/** Whether anything excuses a file, which the text names in these places. */
export function isExcused(skill: Skill, path: string, places: readonly NamedFile[]): boolean {
  return (
    STAND_IN.test(path) ||
    NUMBERED_STAND_IN.test(path) ||
    isIgnored(skill, path) ||
    places.some((place) => isHedged(place) || isInListOfOthers(skill, place) || isInColumnOfExamples(skill, place)) ||
    isMadeLater(skill, path) ||
    isBelowOtherFolder(skill, path) ||
    isInNamedFolder(skill, path)
  );
}

/** As in "the charts skill's `references/depths.md`". */
export function namesAnotherSkill(skill: Skill, file: NamedFile): boolean {
  const { match } = file;
  const heading = headingAbove(skill, file);
  const inHeading = /\bskills\/([\w-]+)/.exec(heading)?.[1];
  if (inHeading !== undefined && inHeading !== skill.folderName) return true;
  const before = sentenceBefore(match);
  if (NAMES_AN_OWNER.test((before.split("|").at(-1) ?? "").replace(/\b(?:this|the) skill(?:'s)?/gi, ""))) return true;
  const after = sentenceAfter(match);
  const listLead = leadOf(skill, file, "list");
  const owner = (OWNER_FOLLOWS.exec(after) ?? OWNS_LIST.exec(listLead ?? ""))?.[0];
  if (owner?.includes(`\`${skill.folderName}\``) === false) return true;
  const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\w-]+/g));
  const words = wordsOf(`${before} ${after}`);
  const inLead = wordsOf(`${heading} ${leadOf(skill, file, "table") ?? listLead ?? ""}`);
  const holdsIt = (name: string): boolean => skill.resolve(`../${name}/${file.path}`).status === "found";
  return namesBeside(skill).some(
    (name) => (words.has(name) && name.includes("-")) || ((words.has(name) || inLead.has(name)) && holdsIt(name)),
  );
}

const isExample = (label: string, path: string): boolean => EXAMPLES_LABEL.test(label) && !path.startsWith("examples/");

function isHedged({ match }: NamedFile): boolean {
  const before = sentenceBefore(match).split("|").at(-1) ?? "";
  const after = sentenceAfter(match).split("|", 1)[0] ?? "";
  if (PLANNED_CELL.test(lineBefore(match) + match.after.split("\n", 1)[0])) return true;
  if (FOLDED_IN.test(`${lineBefore(match).slice(-80)} ${match.after.split("\n", 1)[0]?.slice(0, 60)}`)) return true;
  if (SAMPLE_MARK.test(lineBefore(match) + after) || isExample(lineBefore(match), match.text)) return true;
  if (WRITTEN.test(before) && /\b(?:to|into) \W*$/.test(before)) return true;
  // The sentence says in which folder of the user's the file lies.
  if (/[\s`]~\//.test(before + after)) return true;
  return NOT_EXPECTED.test(before) || WRITTEN.test(before.slice(-60)) || DISOWNED.test(after.slice(0, 60));
}

/** The last sentence of the paragraph that leads into the list or the table around a file's name. */
function leadOf({ body }: Skill, { match }: NamedFile, type: "list" | "table"): string | undefined {
  const around = body.nodes(type).findLast((node) => contains(body.passageOf(node).at, match.at));
  const blocks: readonly MarkdownNode[] = (around && body.parentOf(around)?.children) ?? [];
  const lead = around && blocks[blocks.indexOf(around) - 1];
  return lead?.type === "paragraph"
    ? body
        .passageOf(lead)
        .text.split(/[.!?]\s/)
        .at(-1)
    : undefined;
}

/** Whether the file stands in a table's column that is headed "Examples" or the like. */
function isInColumnOfExamples({ body }: Skill, { match, path }: NamedFile): boolean {
  const holds = (node: MarkdownNode): boolean => contains(body.passageOf(node).at, match.at);
  const rows = body.nodes("table").find(holds)?.children ?? [];
  const head = rows[0]?.children[rows.find(holds)?.children.findIndex(holds) ?? -1];
  return head !== undefined && HEADS_EXAMPLES.test(body.passageOf(head).text) && !/example/i.test(path);
}

/** The list is one of files to write, of examples, or of files that are not the skill's yet. */
function isInListOfOthers(skill: Skill, file: NamedFile): boolean {
  const { path } = file;
  if (!path.includes("/") && WRITTEN.test(headingAbove(skill, file))) return true;
  const words = leadOf(skill, file, "list");
  if (words === undefined || !/:\W*$/.test(words)) return false;
  return WRITTEN.test(words) || isExample(words, path) || LEADS_TO_OTHERS.test(words);
}

/** The skill ships a model of the file, says under its bare name to create it, or has a script that may write it. */
function isMadeLater(skill: Skill, path: string): boolean {
  const name = nameOf(path);
  return (
    isShippedUnderOtherName(skill, path) ||
    namedFilesOf(skill).some((file) => file.path === name && TOLD_TO_CREATE.test(lineBefore(file.match))) ||
    skill.supportingFiles.some((file) => SCRIPT.test(file.name) && file.text.includes(name))
  );
}

/** The text also gives the path in full, as in `{PROJECT}/references/plan.md`. */
function isBelowOtherFolder({ body }: Skill, path: string): boolean {
  const inFull = new RegExp(String.raw`(?:\$\{?\w+\}?|\{\w+\}|<[\w-]+>)/${escapeRegExp(path)}`, "g");
  return (body.text.match(inFull) ?? []).some((written) => scriptPathOf(written).base === "other");
}

/** The text names a folder of the repository, as in "the rules are in `shared/rules/`", and the file is there. */
function isInNamedFolder(skill: Skill, path: string): boolean {
  return skill.body.inlineCode.some(
    ({ text }) =>
      NAMED_FOLDER.test(text) && foldersAbove(skill).some((root) => existsFrom(skill.source.tree, root, text + path)),
  );
}
