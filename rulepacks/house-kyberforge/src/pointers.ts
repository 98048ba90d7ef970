import { cachedView, type Passage, type Skill } from "@skillcheck/core";
import { paragraphsOf } from "./guidance.js";

/** A sentence of the body that sends the agent to further reading. */
export interface Pointer {
  readonly sentence: Passage;
  /** What it says apart from the paths and links. */
  readonly words: string;
  /** It, or the sentence before it, says when to go there. */
  readonly hasCondition: boolean;
}

const READING =
  /\[[^[\]]{0,200}\]\((?![a-z]+:)[^()\s]{0,200}\)|(?<![\w./${}-])[\w./${}-]{0,200}(?:references?\/[\w./-]{0,200}|\.md\b)/g;
const CONDITION =
  /\b(?:if|when|whenever|unless|before|after|once|while|in case)\b(?! (?:needed|necessary|required|in doubt|you need more))/i;

export const pointersOf = cachedView((skill: Skill): Pointer[] => {
  const isOwnReading = (text: string): boolean =>
    /\breferences?\/|\breference (?:files|docs|folder|directory)/i.test(text) ||
    (text.match(READING) ?? []).some((written) => {
      const path = /[\w./-]{1,200}\.md\b/.exec(written.replace(/^\[[^\]]*\]/, ""))?.[0];
      return path !== undefined && path !== skill.main.path && skill.file(skill.resolve(path).path) !== undefined;
    });
  return paragraphsOf(skill.body).flatMap(({ source }) =>
    source.sentences().flatMap((sentence, index, all) => {
      if (!isOwnReading(sentence.text)) return [];
      const words = sentence.text.replace(READING, " ");
      return { sentence, words, hasCondition: CONDITION.test(`${all[index - 1]?.text ?? ""} ${words}`) };
    }),
  );
});
