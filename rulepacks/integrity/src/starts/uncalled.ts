import { workingScriptsOf, type Script } from "@skillcheck/analysis";
import { contains, escapeRegExp, type Place, type Skill } from "@skillcheck/core";

/** Python calls these by itself, and a framework the methods that it expects. */
const CALLED_UNNAMED = /^(?:__\w+__|(?:do|on|handle|visit|cmd)_\w+)$/;

/** How often a name stands in SKILL.md and in the scripts' code. */
function countOfName(skill: Skill, name: string): number {
  const word = new RegExp(String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])`, "g");
  const texts = [skill.main, ...workingScriptsOf(skill).map(({ scan }) => scan.withoutComments)];
  return texts.flatMap(({ text }) => text.match(word) ?? []).length;
}

/** Whether the place is in a function whose name stands nowhere in the skill but in its definition. */
export function isInUncalledFunction(skill: Skill, { syntax }: Script, place: Place): boolean {
  return (syntax?.functions ?? []).some(
    ({ at, name, decorators }) =>
      name !== undefined &&
      contains(at, place) &&
      decorators.length === 0 &&
      !CALLED_UNNAMED.test(name) &&
      countOfName(skill, name) === 1,
  );
}
