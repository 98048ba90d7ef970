import { cachedView, type Member, defineCollectionRule, option, type Place } from "@skillcheck/core";
import { listingOf } from "../descriptions.js";
import { similarityIndex } from "../similar-sets.js";
import { AUTHORING_GUIDE } from "../sources.js";

interface Listing {
  readonly at: Place;
  readonly text: string;
}

/** A Latin name ends where a Korean particle or a Chinese word follows it without a blank. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[a-z][\p{sc=Latin}\p{N}#+]*|[\p{L}\p{N}][\p{L}\p{N}#+]*/gu;
const PROPER_NOUN = /(?<=[^.!?\s] |[(/"-])[A-Z\d][\w#+]*|(?<=\.)NET\b/g;
const FILLER = new Set(
  "a about an and any are as ask at be by for from in is it need of on or that the thi to use user want when whenever with you your".split(
    " ",
  ),
);

function wordsIn(text: string): string[] {
  const stems = (text.toLowerCase().match(WORD) ?? []).map((word) => word.replace(/(?<=...)s$/, ""));
  return stems.filter((stem) => !FILLER.has(stem));
}

const wordsOf = cachedView(({ fact }: Member<Listing>) => wordsIn(fact.text));
const usesOf = (mark: string, member: Member<Listing>): number =>
  wordsOf(member).filter((word) => word === mark).length;

/** The words that can set a description apart by themselves: proper nouns, numbers, and those of its skill's name. */
const marksOf = cachedView(({ name, fact }: Member<Listing>) => [
  ...new Set(wordsIn(`${name} ${fact.text.match(PROPER_NOUN)?.join(" ") ?? ""}`)),
]);

/** Whether it repeats a word that the other lacks. In Chinese, which has no capitals, nothing else shows a name. */
const hasOwnSubject = (one: Member<Listing>, other: Member<Listing>): boolean =>
  wordsOf(one).some((word) => usesOf(word, other) === 0 && usesOf(word, one) > 1);

/**
 * Compares how often each uses a distinctive word. Mere presence is not enough: related skills often name one another
 * once.
 */
const standsApart = (one: Member<Listing>, other: Member<Listing>): boolean =>
  marksOf(one).some((mark) => usesOf(mark, one) > usesOf(mark, other)) || hasOwnSubject(one, other);

const CONVERTS =
  /\b(?:conver[ts]|migrat|translat|transform|transpil|export|import|(?:port|turn|sync|move)s?\b|cop(?:y|ies)\b)/i;
/** Not the "to" of "use this to convert". */
const TOWARDS = new RegExp(String.raw`(?:\b(?:in)?to\b|→|->)(?! ${CONVERTS.source})`, "i");

/** In the first sentence about a conversion, the words that only its source has, and those that only its target has. */
const directionOf = cachedView(({ fact }: Member<Listing>): { from: string[]; to: string[] } => {
  const sentence = fact.text.split(/[.;!?]\s/).find((each) => CONVERTS.test(each) && TOWARDS.test(each)) ?? "";
  const [from = [], to = []] = sentence.split(TOWARDS).map(wordsIn);
  return { from: from.filter((word) => !to.includes(word)), to: to.filter((word) => !from.includes(word)) };
});

const undoes = (one: Member<Listing>, other: Member<Listing>): boolean =>
  directionOf(one).from.some((word) => directionOf(other).to.includes(word));

const areOpposites = (one: Member<Listing>, other: Member<Listing>): boolean =>
  undoes(one, other) && undoes(other, one);

export const descriptionOverlap = defineCollectionRule({
  name: "description-overlap",
  severity: "warning",
  summary: "An agent can tell each skill from its siblings by its description.",
  why: "Between two descriptions that say the same, an agent picks by chance. A family whose members each name their own product, language or action is fine, and so are two conversions in opposite directions. Aliases and retired skills are not compared. Where one of the two names something of its own, the other gets only a suggestion.",
  help: "Say in each what only it does, and when to use the other. Or merge the two.",
  source: AUTHORING_GUIDE,
  covers: ["R9.1"],
  options: { similarity: option.share(0.7, "The share of their words that two descriptions must have in common.") },
  messages: {
    alike: ({ other, isMutual }: { other: string; isMutual: boolean }) => ({
      message: `An agent could not tell this description from that of ${other}.`,
      severity: isMutual ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  collect({ skill }): Listing | undefined {
    const listing = listingOf(skill);
    return listing[0] && { at: listing[0].at, text: listing.map(({ text }) => text).join(". ") };
  },
  check({ collection: { members }, options, report }) {
    if (members.length < 2) return;
    const similarTo = similarityIndex(members, wordsOf, options.similarity);
    for (const member of members) {
      // duplicate-name reports two skills with the same name.
      const isLike = (other: Member<Listing>): boolean =>
        other.name !== member.name && !standsApart(member, other) && !areOpposites(member, other);
      const similar = similarTo(member);
      const twin = similar.find(isLike);
      if (!twin) continue;
      const equal = similar.find((other) => isLike(other) && !standsApart(other, member));
      report("alike", { member, at: member.fact.at }, { other: (equal ?? twin).path, isMutual: equal !== undefined });
    }
  },
  examples: {
    valid: [
      {
        title: "A family, one for each sea",
        description: "Prints the times and heights of high and low water for harbours on the Baltic.",
        siblings: [
          {
            name: "southern-tides",
            description: "Prints the times and heights of high and low water for harbours on the Adriatic.",
          },
        ],
      },
      {
        title: "A pair, one for each action",
        name: "create-chart",
        description: "Creates a tide chart with times, heights, currents and moon phases for a harbour.",
        siblings: [
          {
            name: "update-chart",
            description: "Updates a tide chart with times, heights, currents and moon phases for a harbour.",
          },
        ],
      },
      {
        title: "A family in Korean, where a particle is joined to each name",
        name: "ask-noaa",
        description: "NOAA에서 항구의 만조 시각과 간조 시각, 조류 방향, 달의 위상을 받아 표로 정리해 보여 줍니다.",
        siblings: [
          {
            name: "ask-khoa",
            description: "KHOA에서 항구의 만조 시각과 간조 시각, 조류 방향, 달의 위상을 받아 표로 정리해 보여 줍니다.",
          },
        ],
      },
      {
        title: "A family in Chinese, where each repeats its own port",
        description: "查询青岛港的潮汐时间和潮高，按日期列成表格。用户询问青岛涨潮或退潮时使用。",
        siblings: [
          {
            name: "southern-tides",
            description: "查询厦门港的潮汐时间和潮高，按日期列成表格。用户询问厦门涨潮或退潮时使用。",
          },
        ],
      },
      {
        title: "Two conversions in opposite directions",
        description: "Use this to convert a tide table from feet to metres.",
        siblings: [{ name: "tide-times", description: "Use this to convert a tide table from metres to feet." }],
      },
      {
        title: "Two aliases of one skill",
        description: "→ sea-state",
        siblings: [{ name: "tide-times", description: "→ sea-state" }],
      },
      {
        title: "A twin that only its user invokes",
        siblings: [{ name: "tide-times", fields: "disable-model-invocation: true" }],
      },
    ],
    invalid: [
      {
        title: "One word apart",
        description: "Prints the times and heights of high and low water in a harbour.",
        siblings: [
          { name: "tide-times", description: "Lists the times and heights of high and low water in a harbour." },
        ],
        marks: [
          "Prints the times and heights of high and low water in a harbour.",
          "Lists the times and heights of high and low water in a harbour.",
        ],
        says: "skills/tide-times",
      },
      {
        title: "A general skill beside a special one",
        description: "Prints the times and heights of high and low water in a harbour.",
        siblings: [
          {
            name: "baltic-tides",
            description: "Prints the times and heights of high and low water in a Baltic harbour.",
          },
        ],
        marks: "Prints the times and heights of high and low water in a harbour.",
        severity: "suggestion",
      },
      {
        title: "Two conversions in the same direction",
        description: "Converts a tide table from feet to metres.",
        siblings: [{ name: "tide-times", description: "Converts a tide table in feet into metres." }],
        marks: ["Converts a tide table from feet to metres.", "Converts a tide table in feet into metres."],
      },
    ],
  },
});
