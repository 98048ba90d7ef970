// Tells a `$1` whose loss changes what the agent does from one that only illustrates.
import { isQuoted, placeTest, snippetsIn } from "@skillcheck/analysis";
import type { Match, Skill } from "@skillcheck/core";

/** `$4` takes five words after the skill's name. Longer calls are too rare to warn of. */
const LAST_IN_COMMANDS = 4;
/** A sentence with a wrong word still mostly serves, so it takes a likelier call. */
const LAST_IN_PROSE = 1;
const SHOWS_SAMPLES = /\b(?:examples?|samples?)\b/i;
const GIVEN_AS_EXAMPLE = /(?:\be\.g\.|\bexample\W{0,2}:|\b(?:good|bad|wrong)\W{0,2}:)[^\n]{0,80}$/i;
/** A heading, or a block quotation. */
const ON_A_SHOWN_LINE = /(?:^|\n) *[#>][^\n]*$/;
const IN_COMMENT = /(?:^|\s)# [^\n]*$/;

export const isSum = ({ after }: Match): boolean => /^[.,]\d|^\/(?:mo|month|year|day|hour)\b/.test(after);

/** The first place that is in a shell command, or in the skill's own words, and that an ordinary call overwrites. */
export function findHarmful(skill: Skill, places: readonly Match[]): Match | undefined {
  const { sections, codeBlocks } = skill.body;
  const likely = places.filter(({ text }) => Number(text.slice(1)) <= LAST_IN_COMMANDS);
  if (likely.length === 0) return undefined;
  const commands = snippetsIn(skill, skill.main).filter(({ language }) => language === "shell");
  const isInCommand = placeTest(commands.map(({ passage }) => passage));
  const isInBlock = placeTest(codeBlocks.map(({ content }) => content));
  const isInSample = placeTest(
    sections.filter(({ title, depth }) => depth > 1 && SHOWS_SAMPLES.test(title)).map(({ content }) => content),
  );
  return likely.find((place) => {
    if (isInSample(place) || GIVEN_AS_EXAMPLE.test(place.before)) return false;
    if (isInCommand(place)) return !isSum(place) && !IN_COMMENT.test(place.before);
    if (Number(place.text.slice(1)) > LAST_IN_PROSE) return false;
    // A flat command's author mostly means an argument, wherever it stands.
    if (skill.kind === "command" && !isSum(place) && !isInBlock(place)) return true;
    return !isInBlock(place) && !isQuoted(place) && !ON_A_SHOWN_LINE.test(place.before);
  });
}
