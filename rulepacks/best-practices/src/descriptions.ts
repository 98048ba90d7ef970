import { anyOf, isEnglish, isHandInvoked, pattern } from "@skillcheck/analysis";
import { cachedView, ownLoaderOf, readerOfField, type Passage, type Skill } from "@skillcheck/core";
import { SIGNPOSTS } from "./signposts.js";

/** The description, if it is a string in English. The spec pack reports one that is missing or of the wrong type. */
export const englishDescription: (skill: Skill) => Passage | undefined = cachedView((skill: Skill) => {
  const { description } = skill;
  const field = skill.field("description");
  if (!description || field?.isBroken || field?.value.type !== "string") return undefined;
  return isEnglish(description.text) ? description : undefined;
});

/**
 * The description, unless ` #` started a YAML comment in it. What a rule finds missing may be in the part that was cut
 * off.
 */
export function wholeDescription(skill: Skill): Passage | undefined {
  const value = skill.field("description")?.value;
  const comment = value?.type === "string" && value.style === "plain" ? value.comment : undefined;
  const isCut = comment && !/^#\s*(?:skillcheck|yamllint|prettier|cspell)\b/.test(comment.text);
  return isCut ? undefined : englishDescription(skill);
}

/** From 20 words on, a description names enough of its task for a request to match it. */
export const isDetailed = ({ text }: Passage): boolean => text.trim().split(/\s+/).length >= 20;

/** Whether the skill is an alias, or what is left under the name of a renamed or retired one. */
export const isSignpost = ({ description }: Skill): boolean => SIGNPOSTS.test(description?.text ?? "");

/** Says that the skill is a part of others, or of a command, which load it by its name. */
const INTERNAL = pattern`${anyOf(
  /^\W{0,2}internal (?:(?:sub-?)?skill|helper|use only)(?= ?[.,:;—–(\])]| (?:for|that)\b)/,
  /(?:^|[.,;—–] ?|\bthis skill is )not (?:to be )?(?:invoked|called|triggered) directly\b/,
  /^(?:skill|instructions)(?: \w{1,20})? for (?:the )?\W?[\w-]{1,40}:[\w-]{1,40}\W? command\b/,
)}`;

/** Where no user can start the skill, "internal" is said of the skill and not of its subject. */
function isInternal(skill: Skill): boolean {
  const text = skill.description?.text ?? "";
  return INTERNAL.test(text) || (/^internal\b/i.test(text) && skill.field("user-invocable")?.value.source === "false");
}

/** Whether an agent picks the skill by its description. Otherwise a user, a command or another skill starts it by name. */
export const isChosenByAgent = cachedView((skill: Skill): boolean => {
  if (isHandInvoked(skill) || isSignpost(skill) || isInternal(skill)) return false;
  return !/^ +allow_implicit_invocation: +false\b/m.test(skill.file("agents/openai.yaml")?.text ?? "");
});

const GIVES_TRIGGERS = /^(?:triggers?(?:[_-](?:phrases|keywords|words))?|routing)$/;

/** Whether the skill's occasions stand in a field of their own, by which Claude Code or a program of its repository picks it. */
export const isRoutedByField = (skill: Skill): boolean =>
  /\w/.test(skill.field("paths")?.value.source ?? "") ||
  skill.fields.some(
    ({ key }) => GIVES_TRIGGERS.test(key) && (readerOfField(skill, key) ?? ownLoaderOf(skill)) !== undefined,
  );

/** What an agent reads when it chooses among skills. */
export function listingOf(skill: Skill): Passage[] {
  if (!skill.description || !isChosenByAgent(skill)) return [];
  const whenToUse = skill.field("when_to_use")?.passage;
  return whenToUse?.text ? [skill.description, whenToUse] : [skill.description];
}
