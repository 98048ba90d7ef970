import { cachedView, type Passage, type Skill } from "@skillcheck/core";

const CALL = String.raw`(?:use|used|run|invoke|invoked|apply|applies|load|loaded|call|read|consult|activate[sd]?|reach for)`;
const IT = String.raw`(?:(?:it|this|me|this \w+|the skill|only|proactively|automatically|always|first) ){0,3}`;
const OCCASION = String.raw`(?:for|if|on|in|at|to|as|with|upon|while|during|before|after|once|where|any ?time|every time|each time)`;

const WAYS_OF_SAYING_WHEN = [
  String.raw`when(?:ever)?|(?:any|every|each) ?time|in case`,
  String.raw`${CALL} ${IT}${OCCASION}`,
  String.raw`trigger(?:s|ed)? (?:on|for|by|with|if|includes?|phrases?|words?|keywords?)|(?:triggers?|keywords?|use cases?|invoke)(?= ?:)`,
  String.raw`(?:useful|helpful|ideal|perfect|best|good|great|suited|suitable|intended|designed|meant|handy|essential|appropriate|relevant|needed|required) (?:for|if|during|before|after)`,
  String.raw`(?:if|once|where) (?:you|I|we|someone|somebody|asked|(?:the |a )?users?|(?:the |an? )?\w+ (?:is|are|has|have|asks?|wants?|needs?|says?|mentions?|fails?))`,
  String.raw`users? (?:asks?|wants?|needs?|says?|mentions?|requests?|who)|asked (?:to|for|about)`,
  String.raw`(?:requests?|questions?|tasks?|prompts?|queries) (?:like|such as|about|involving|that|related to)`,
  String.raw`(?:before|after|while|during|prior to|upon) (?:\w+ing|an?|any|each|every|the|you)`,
  String.raw`(?<=^|[.;!] )(?:for|if|before|after|during|while|on) \w+`,
];
const TRIGGER = new RegExp(
  String.raw`\b(?:${WAYS_OF_SAYING_WHEN.join("|").replaceAll(" ?", "\\s?").replaceAll(" ", "\\s")})\b`,
  "i",
);
const RULED_OUT = /\b(?:not|never|don't|avoid|skip)(?: (?:be|use|used|using|run|invoke|trigger|it|this|skill)){0,4} $/i;

/** The words with which a skill says when to use it: in its description, or else all of `when_to_use`. */
export const findTrigger: (skill: Skill) => Passage | undefined = cachedView((skill: Skill) => {
  const said = skill.description?.findAll(TRIGGER).find(({ before }) => !RULED_OUT.test(before));
  if (said) return said;
  const value = skill.field("when_to_use")?.value;
  const first = value?.type === "list" ? value.items[0] : value;
  return first && "passage" in first && first.passage.text !== "" ? first.passage : undefined;
});

/** Whether only the user can start the skill, so that no agent ever matches its description against a request. */
export function isHandInvoked(skill: Skill): boolean {
  return /^(?:true|yes|on|1)$/i.test(skill.field("disable-model-invocation")?.passage?.text ?? "");
}
