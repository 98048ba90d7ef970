import { cachedView, type Markdown, type MarkdownNode, type Passage, type Prose, type Skill } from "@skillcheck/core";

const WAYS = `(?:ways|options|approaches|libraries|tools|methods)`;
const OFFERS = [
  String.raw`you (?:can|could|may|might) (?:also )?(?:use|try|choose|pick|go with|\w+ (?:it|this|them) (?:with|using|via))`,
  String.raw`(?:use|try|pick|choose) (?:either|any of|whichever)|feel free to use`,
  String.raw`(?<=^|[.!] )(?:(?:use|try) one of|use(?= [^\s,]{1,40}, or )|any of(?=[^.]{1,100} (?:works?|will do)\b)|options (?:are|include))`,
  String.raw`there are (?:a )?\w+ ${WAYS}|(?:several|many|multiple) ${WAYS} (?:exist|are available|work)`,
];
const OFFER = new RegExp(String.raw`\b(?:${OFFERS.join("|")})\b`, "i");
const HINT =
  /you (?:can|could|may|might) |(?:use|try|pick|choose) (?:either|one of|whichever|\S{1,40}, or )|any of|feel free|options (?:are|incl)|there are |(?:several|many|multiple) \w+ (?:exist|are|work)/i;
const GUIDANCE =
  /\b(?:default|prefer|recommend|best|first|start with|unless|otherwise|if\b|when\b|depend|based on|fall ?back|ask|according to|like\b|such as|match)/i;
/** An entry that says what it is for, or that explains itself, gives a way to choose. */
const EXPLAINS_ENTRY = /\bfor\b|: | [-–—] |\(/;

/** Where the body offers three or more ways to do one thing, and says nothing of which to take. */
export const findOptionsWithoutDefault: (skill: Skill) => readonly Passage[] = cachedView(({ body }: Skill) =>
  body.prose.filter(offersWithoutGuidance).flatMap((prose) => {
    const offer = prose.passage.sentences().find((sentence) => OFFER.test(sentence.text));
    if (!offer) return [];
    const choices = offer.text.endsWith(":") ? choicesBelow(body, prose) : choicesIn(offer.text);
    return choices >= 3 ? [prose.source.within(offer)] : [];
  }),
);

function offersWithoutGuidance({ node, passage: { text } }: Prose): boolean {
  return node.type === "paragraph" && HINT.test(text) && OFFER.test(text) && !GUIDANCE.test(text);
}

function choicesIn(sentence: string): number {
  const offered = sentence.slice(sentence.search(OFFER));
  const [first = "", ...rest] = offered.split(/,? (?:or|and) |, /);
  // In "use it to add, change or remove", the list is of purposes.
  const listsPurposes = /\b(?:to|for) \w+$/.test(first) && !/(?:free to|ways to) \w+$/.test(first);
  const isChoice = /\bor\b|^options/i.test(offered) && rest.every((choice) => choice.split(" ").length <= 5);
  return isChoice && !listsPurposes ? rest.length + 1 : 0;
}

const listsByLeadIn = cachedView((body: Markdown) => {
  const lists = new Map<MarkdownNode, MarkdownNode<"list">>();
  for (const parent of new Set(body.nodes("list").map((list) => body.parentOf(list)))) {
    parent?.children.forEach((node, index, siblings) => {
      const leadIn = siblings[index - 1];
      if (node.type === "list" && leadIn) lists.set(leadIn, node);
    });
  }
  return lists;
});

function choicesBelow(body: Markdown, { node }: Prose): number {
  const list = listsByLeadIn(body).get(node);
  if (!list) return 0;
  const { text } = body.passageOf(list);
  return GUIDANCE.test(text) || EXPLAINS_ENTRY.test(text.replace(/^\s{0,8}- /gm, "")) ? 0 : list.children.length;
}
