import { cachedView, contains, escapeRegExp, type Match, type Skill } from "@skillcheck/core";
import { groupedBy, headingAbove, sentenceAfter, sentenceBefore } from "../lines.js";
import { pluginNameOf } from "./plugin-parts.js";

/** A place that names a skill, command or agent of the skill's own plugin. */
export interface Callee {
  readonly match: Match;
  /** Without the plugin's name. */
  readonly name: string;
  /** It carries the plugin's name. Without that, it may be anybody's. */
  readonly isQualified: boolean;
  /** A tool call or a verb says to use it, so it is no mere mention. */
  readonly isOrdered: boolean;
  /** The model is told to call it, as opposed to the user. */
  readonly isCalledByModel: boolean;
}

const NAME = String.raw`[a-z][a-z\d_]*(?:[-:][a-z\d_]+)*(?![\w*<{/:-]|\.\w)`;
const BARE_CALL = new RegExp(
  String.raw`(?:\bSkill\(\s*(?:skill\s*[:=]\s*)?["']?|\b[Ii]nvoke (?:the )?\x60)(?<name>${NAME})(?=["',)\x60])`,
);
const SKILL_TOOL = /\bSkill\(\s*(?:(?:\{\s*)?(?:skill|name|command)\s*[:=]\s*)?["'`]?\/?$|\bskill\s*[:=]\s*["']$/;
const AGENT_TOOL = /\b(?:subagent_type|agent_?type)\W{1,6}$|\b(?:Agent|Task)\(\s*["']?$/i;
const CALL_BEFORE =
  /\b(?:invok(?:e|es|ing)|call|load|spawn|launch|dispatch|(?:delegate|hand off) to|skill|(?:sub-?)?agent)(?: the)?[:\s*`"']+$/i;
const CALL_AFTER = /^[`*"']* (?:skill|command|(?:sub-?)?agent)\b/i;
const ORDER = /\b(?:invoke|call|load)(?: the)?(?: skill)?[\s*`]+$/i;
const VERB_BEFORE =
  /\b(?:run|use|invoke|call|load|spawn|launch|dispatch|(?:delegate|hand off) to)(?: the)?[:\s*`"'/]+$/i;
const NOT_MEANT =
  /\b(?:e\.g\.|(?:example|such as|there (?:is|are) no|not|never|cannot|no longer|formerly|former|old|legacy|replaces|renamed|removed|deprecated|retired|planned|future|ships in|upstream|was|if (?:it is )?(?:available|installed))\b)|n't\b|\bno (?:\w+ )?\W*$/i;
/** The heading of a section on names that were, or are to come. */
const OTHER_TIMES = /\b(?:migrat\w+|old|legacy|deprecated|renamed|removed|planned|future|roadmap|changelog|history)\b/i;
const FOR_THE_USER = /\b(?:users?|suggest|recommend|offer|manually)\b/i;
const STAND_IN = /^(?:foo|bar|x+|name|(?:my|your|some|other)-.*|(?:skill|command|agent)(?:-name)?)$/;

/** Each callee's places, in the text's order. */
export const calleesOf = cachedView((skill: Skill): readonly (readonly [Callee, ...Callee[]])[] => {
  const plugin = pluginNameOf(skill);
  if (plugin === undefined) return [];
  const { passage, text } = skill.body;
  const qualified = text.includes(`${plugin}:`)
    ? passage.findAll(new RegExp(String.raw`(?<![\w.:-])(?<![\w</]/)${escapeRegExp(plugin)}:(?<name>${NAME})`))
    : [];
  const bare = text.includes("Skill(") || text.includes("nvoke ") ? passage.findAll(BARE_CALL) : [];
  const callees = [
    ...qualified
      .filter((match) => isCall(match) && !isInSampleOutput(skill, match))
      .map((match) => {
        const isCalled = SKILL_TOOL.test(match.before) || ORDER.test(match.before) || isGivenToSkillTool(match);
        return calleeAt(match, true, isCalled);
      }),
    ...bare.filter(({ groups }) => !groups["name"]?.includes(":")).map((match) => calleeAt(match, false, true)),
  ];
  const meant = callees.filter(
    (callee) =>
      !STAND_IN.test(callee.name) &&
      !NOT_MEANT.test(sentenceBefore(callee.match)) &&
      !isDisowned(callee.match) &&
      !OTHER_TIMES.test(headingAbove(skill, callee).replace(callee.match.text, "")),
  );
  return groupedBy(meant, ({ name }) => name);
});

function calleeAt(match: Match, isQualified: boolean, isCalled: boolean): Callee {
  const name = match.groups["name"]?.split(":").at(-1) ?? "";
  const isOrdered = isCalled || AGENT_TOOL.test(match.before) || VERB_BEFORE.test(match.before);
  const isCalledByModel = isCalled && !FOR_THE_USER.test(sentenceBefore(match));
  return { match, name, isQualified, isOrdered, isCalledByModel };
}

/** `sea:north` may also be a label, a package script or a tag. */
function isCall(match: Match): boolean {
  const { before, after } = match;
  const isMarked = [SKILL_TOOL, AGENT_TOOL, CALL_BEFORE].some((lead) => lead.test(before));
  return before.endsWith("/") || isMarked || CALL_AFTER.test(after) || isGivenToSkillTool(match);
}

/** In a code block, a slash command that stands after other words is mostly part of what the skill prints. */
function isInSampleOutput({ body }: Skill, match: Match): boolean {
  return (
    /(?:\n {6,}|\S(?<!run)[ \t]+)\/$/.test(match.before) &&
    body.codeBlocks.some(({ content }) => contains(content, match))
  );
}

function isGivenToSkillTool(match: Match): boolean {
  return (
    /\bSkill`? tool(?: with| to (?:run|call|invoke|load)|:)[\s*`"/]+$/.test(match.before) ||
    /^\W{0,3}(?: skill)? (?:via|with|through|using) the `?Skill`? tool/.test(match.after)
  );
}

function isDisowned(match: Match): boolean {
  return /\b(?:(?:no longer|not) (?:exist|yet)|removed|renamed|deprecated|retired|planned|future|coming|upstream|if (?:available|installed))/i.test(
    sentenceAfter(match),
  );
}
