import { cachedView, type Passage, type Skill } from "@skillcheck/core";

const OPENING = String.raw`(?<=^|[.;:!—–(] ?)`;
const THE_SKILL = String.raw`(?:it|me|this(?: \w+)?|the skill)`;
const MANNER = String.raw`(?:(?:${THE_SKILL}|only|proactively|automatically|always|first|directly|immediately|early) ){0,4}`;
const MOMENT = String.raw`(?:if|upon|while|during|before|after|once|ahead of|prior to|as soon as)`;
const OCCASION = String.raw`(?:${MOMENT}|for|on|in|at|to|as|with|where|alongside|instead of)`;

/** The plainest comes first. Each is a pattern of its own, since compiling them as one takes longer than a whole check. */
const WAYS_OF_SAYING_WHEN = [
  String.raw`when(?:ever)?|(?:any|every|each) ?time|in case|as soon as|in response to`,
  String.raw`(?:use|invoked?|activate[sd]?|reach for|(?:be|best) (?:used|run|applied|called|loaded)) ${MANNER}${OCCASION}`,
  // These verbs also tell what a skill does, so they count only where the skill is what they speak of.
  String.raw`${OPENING}(?:used|runs?|apply|applies|load|call|read|consult|fires?|responds?) ${MANNER}${OCCASION}`,
  String.raw`(?:run|apply|load|call|read|consult|pick|choose|select) ${THE_SKILL} ${OCCASION}`,
  String.raw`(?:used|runs?|applies|loaded|called|consulted) ${MANNER}${MOMENT}|(?:skill|it) (?:is used|applies|is) (?:for|to)`,
  String.raw`trigger(?:s|ed)? (?:on|by|with|if|includes?|phrases?|words?|keywords?)|${OPENING}(?:also )?trigger(?:s|ed)?`,
  String.raw`(?:triggers?|keywords?|use cases?|invoke|use)(?= ?:)`,
  String.raw`(?:useful|helpful|ideal|perfect|best|good|great|suited|suitable|intended|designed|meant|handy|essential|appropriate|relevant|needed|required) (?:for|${MOMENT})`,
  String.raw`(?<!(?:checks?|tests?|determines?|detects?|sees?|verifies) )(?:if|once) (?:you|I|we|someone|somebody|asked|(?:the |a )?users?|(?:the |an? )?\w+ (?:is|are|has|have|asks?|wants?|needs?|says?|mentions?|fails?))`,
  String.raw`users? (?:asks?|wants?|needs?|says?|mentions?|requests?|who)|asked (?:to|for|about)`,
  String.raw`(?:requests?|questions?|tasks?|prompts?|queries) (?:like|such as|about|involving|that|related to)`,
  String.raw`${OPENING}answers? (?:[\w/,-]{1,60} ){1,5}questions|${OPENING}routes? (?:[\w/,-]{1,60} ){1,5}requests to (?:\w+ ){0,3}(?:skills?|prompts?)`,
  String.raw`(?<!before (?:and|or) )(?:before|after|during|prior to|ahead of|upon) (?:\w+ing|an?|any|each|every|the|you)`,
  String.raw`while (?:you|(?:writ|edit|work|debugg|review|build|develop|cod)ing)`,
  String.raw`(?<=^|[.;!] )(?:for|on|while|${MOMENT}) \w+`,
].map((way) => new RegExp(String.raw`\b(?:${way.replaceAll(" ", "\\s")})\b`, "i"));
const RULED_OUT = /\b(?:not|never|don't|avoid|skip)(?: (?:be|use|used|using|run|invoke|trigger|it|this|skill)){0,4} $/i;

/** The words with which a skill says when to use it: in its description, or else all of `when_to_use`. */
export const findTrigger: (skill: Skill) => Passage | undefined = cachedView((skill: Skill) => {
  for (const way of WAYS_OF_SAYING_WHEN) {
    const said = skill.description?.findAll(way).find(({ before }) => !RULED_OUT.test(before));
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
