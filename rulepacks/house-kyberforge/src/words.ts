const FUNCTION_WORDS = new Set(
  `a an the this that these those it its i me my we our you your they their them is are be was do does can could should
  will would to of in on at by for from with into as and or but if when whenever how what which why where any all some
  please help let want need use using used user users ask asks asked skill`.split(/\s+/),
);

/** Crude, but the same for "create", "creates" and "creating", which is all that a comparison needs. */
function stemOf(word: string): string {
  return word
    .replace(/(?<=...)(?:ing|ed|es|(?<!s)s|e)$/, "")
    .replace(/(.)\1$/, "$1")
    .replace(/y$/, "i");
}

/** The stems of the English words that carry a text's meaning, in order. */
export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z\d]{2,}/g) ?? [];
  return words.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf);
}
