import { cachedView, type Markdown, type Passage, type Prose, type Skill } from "@skillcheck/core";

const OFFER =
  /\b(?:you (?:can|could|may|might) (?:also )?(?:use|try|choose|pick|go with)|(?:use|try|pick|choose) (?:either|any of|one of|whichever)|options (?:are|include)|feel free to use|there are (?:several|many|multiple|a few|\w+) (?:ways|options|approaches|libraries|tools|methods)|(?:several|many|multiple) (?:ways|options|approaches|libraries|tools|methods) (?:exist|are available|work)|any of (?:these|the following) (?:\w+ )?(?:works?|will do))\b/i;
const GUIDANCE =
  /\b(?:default|prefer|recommend|best|first|start with|unless|otherwise|if\b|when\b|depend|based on|fall ?back|ask|according to|match)/i;

/** Where the body offers three or more ways to do one thing, and says nothing of which to take. */
export const findOptionsWithoutDefault: (skill: Skill) => readonly Passage[] = cachedView(({ body }: Skill) => {
  if (!OFFER.test(body.text)) return [];
  return body.prose.flatMap((prose) => {
    if (prose.node.type !== "paragraph" || !OFFER.test(prose.passage.text)) return [];
    const list = listAfter(body, prose);
    if (GUIDANCE.test(prose.passage.text) || GUIDANCE.test(list?.text ?? "")) return [];
    const offer = prose.passage.sentences().find(({ text }) => OFFER.test(text));
    if (!offer) return [];
    const choices = offer.text.endsWith(":") ? (list?.items ?? 0) : choicesIn(offer.text);
    return choices >= 3 ? [prose.source.within(offer)] : [];
  });
});

function choicesIn(sentence: string): number {
  const offered = sentence.slice(sentence.search(OFFER));
  return /\bor\b/.test(offered) ? offered.split(/,? or |, /).length : 0;
}

function listAfter(body: Markdown, { node, passage }: Prose): { text: string; items: number } | undefined {
  if (!passage.text.endsWith(":")) return undefined;
  const siblings: readonly unknown[] = body.parentOf(node)?.children ?? [];
  const next = body.parentOf(node)?.children[siblings.indexOf(node) + 1];
  return next?.type === "list" ? { text: body.passageOf(next).text, items: next.children.length } : undefined;
}
