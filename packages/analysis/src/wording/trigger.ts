import { cachedView, type Passage, type Skill } from "@skillcheck/core";
import { definePatterns, type PatternEntry } from "../patterns/index.js";

const OPENING = String.raw`(?<=^|[.;:!—–(] ?)`;
const THE_SKILL = String.raw`(?:it|me|this(?: \w+)?|the skill)`;
const MANNER = String.raw`(?:(?:${THE_SKILL}|only|proactively|automatically|always|first|directly|immediately|early|right|just) ){0,4}`;
const MOMENT = `(?:if|upon|while|during|before|after|once|ahead of|prior to|as soon as)`;
const OCCASION = `(?:${MOMENT}|for|on|in|at|to|as|with|where|alongside|instead of)`;
const FITTING = `(?:useful|helpful|ideal|perfect|best|good|great|suited|suitable|intended|designed|meant|handy|essential|appropriate|relevant|needed|required)`;
const STAGE = `delivery|submission|release|deployment|launch|merge|commit|push|deploy|design|implementation|development`;
const SOMETHING_HAPPENS = String.raw`(?:the |an? )?\w+ (?:is|are|has|have|asks?|wants?|needs?|says?|mentions?|fails?|failed|breaks?|broke|goes|went|was|were)`;

/** Whole words, in any case, with any white space for a blank. */
function way(source: string, ...example: string[]): PatternEntry {
  return { pattern: new RegExp(String.raw`\b(?:${source.replaceAll(" ", "\\s")})\b`, "i"), example };
}

/** The plainest comes first. */
const WAYS_OF_SAYING_WHEN = definePatterns({
  when: way(`when(?:ever)?|(?:any|every|each) ?time|in case|as soon as|in response to`, "Use when a tide is wanted."),
  "use it on an occasion": way(
    `(?:use|invoked?|activate[sd]?|reach for|(?:be|best) (?:used|run|applied|called|loaded)) ${MANNER}${OCCASION}`,
    "Use this skill for tides.",
  ),
  // These verbs also tell what a skill does, so they count only where the skill is what they speak of.
  "a verb that opens its clause": way(
    `${OPENING}(?:used|runs?|apply|applies|load|call|read|consult|fires?|responds?) ${MANNER}${OCCASION}`,
    "Prints tides. Run right before departure.",
  ),
  "a verb with the skill as its object": way(
    `(?:run|apply|load|call|read|consult|pick|choose|select) ${THE_SKILL} ${OCCASION}`,
    "Always consult this skill for tides.",
  ),
  "a verb with a moment": way(
    `(?:used|runs?|applies|loaded|called|consulted) ${MANNER}${MOMENT}|(?:skill|it) (?:is used|applies|is) (?:for|to)`,
    "It runs automatically after a storm.",
    "This skill is for pilots.",
  ),
  "it loads by itself": way(
    `auto-?(?:load|appl|activat|trigger|invok)(?:e?s|ed|ies|ied) (?:by (?:\\S{1,30} ){1,4})?${OCCASION}`,
    "Auto-loads for chart work.",
    "Auto-applied by the harbour hook on every chart change.",
  ),
  "triggers on": way(
    `trigger(?:s|ed)? (?:on|by|via|with|if|includes?|phrases?|words?|keywords?)|${OPENING}(?:also )?trigger(?:s|ed)?`,
    "It triggers on tides.",
  ),
  "a label": way(`(?:triggers?|keywords?|use cases?|invoke|use)(?= ?:)`, "Keywords: tide, ebb"),
  "fit for": way(`${FITTING} (?:for|${MOMENT})`, "Ideal for pilots."),
  "a condition": way(
    `(?<!(?:checks?|tests?|determines?|detects?|sees?|verifies) )(?:if|once) (?:you|I|we|someone|somebody|asked|(?:the |a )?users?|${SOMETHING_HAPPENS})`,
    "Prints tides if the user sails.",
    "Restores the chart if something went wrong.",
  ),
  "the user asks": way(
    `users? (?:asks?|wants?|needs?|says?|said|mentions?|requests?|who)|asked (?:to|for|about)`,
    "For users who sail.",
  ),
  "about to do something": way(`(?:you(?:['’]re| are)|user is) about to`, "You are about to leave harbour."),
  "on every event": way(
    String.raw`on (?:every|each) (?:[\w-]{1,30} ){0,3}(?:change|commit|push|save|edit|merge|release)`,
    "Checks the depths on every chart change.",
  ),
  "requests of a kind": way(
    `(?:requests?|questions?|tasks?|prompts?|queries) (?:like|such as|about|involving|that|related to)`,
    "Takes questions about tides.",
  ),
  "answers questions of a kind": way(
    String.raw`${OPENING}answers? (?:[\w/,-]{1,60} ){1,5}questions`,
    "Answers tide and current questions.",
  ),
  "before or after something": way(
    String.raw`(?<!before (?:and|or) )(?:before|after|during|prior to|ahead of|upon) (?:\w+ing|an?|any|each|every|the|you)`,
    "Prints tides before sailing.",
  ),
  "at a stage of the work": way(
    String.raw`(?:before|during|prior to|ahead of) (?:[\w-]{1,30} )?(?:${STAGE})s?`,
    "A last look at the chart before delivery.",
    "Sounds the channel before harbour design.",
  ),
  "after a change": way(
    String.raw`(?<!before (?:and|or) )after (?:[\w-]{1,30} ){0,2}(?:changes|edits)`,
    "Checks the depths after chart changes.",
  ),
  "around a command": way(
    String.raw`(?:before|after|during) \x60?/[a-z][\w:-]{0,80}(?![\w:/-])`,
    "Redraws the chart after /survey.",
  ),
  "during some work": way(
    String.raw`during (?:[\w-]{1,30} ){0,2}(?:\w{2,30}ing|sessions?|migrations?|phases?|reviews?|audits?|incidents?|setup|work)`,
    "Checks the depths during long surveying sessions.",
  ),
  "while at work": way(
    `while (?:you|(?:writ|edit|work|debugg|review|build|develop|cod)ing)`,
    "Checks figures while editing a chart.",
  ),
  "a sentence that opens with the occasion": way(
    String.raw`(?<=^|[.;!] )(?:for|on|while|${MOMENT}) \w+`,
    "Prints tides. For pilots.",
  ),
});
const RULED_OUT = /\b(?:not|never|don't|avoid|skip)(?: (?:be|use|used|using|run|invoke|trigger|it|this|skill)){0,4} $/i;

/** The words with which a skill says when to use it: in its description, or else all of `when_to_use`. */
export const findTrigger: (skill: Skill) => Passage | undefined = cachedView((skill: Skill) => {
  for (const matches of skill.description ? WAYS_OF_SAYING_WHEN.findEach(skill.description) : []) {
    const said = matches.find(({ before }) => !RULED_OUT.test(before));
    if (said) return said;
  }
  const value = skill.field("when_to_use")?.value;
  const first = value?.type === "list" ? value.items[0] : value;
  return first && "passage" in first && first.passage.text !== "" ? first.passage : undefined;
});

/** Whether only the user can start the skill, so that no agent ever matches its description against a request. */
export function isHandInvoked(skill: Skill): boolean {
  return /^(?:true|yes|on|1)$/i.test(skill.field("disable-model-invocation")?.passage?.text ?? "");
}
