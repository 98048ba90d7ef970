import {
  joinPath,
  memoryTree,
  parentOf,
  remarkParser,
  discover,
  Skill,
  type MemoryFile,
  type MemoryFiles,
  type SkillSketch,
} from "@skillcheck/core";

const NAME = "tide-table";
const DESCRIPTION = "Prints tide times for a harbour. Use when the user asks when the tide turns or how high it rises.";
const BODY = `
# Tide table

1. Ask which harbour and which day are meant.
2. Look up that day's high and low water.
3. List them in order, in local time and in metres.
`;

const withLineEnd = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

/** A clean SKILL.md with the sketch's changes. `name` is on line 2, `description` on 3, and `fields` start on 4. */
export function skillText({
  name = NAME,
  description = DESCRIPTION,
  fields = "",
  body = BODY,
  more,
}: SkillSketch = {}): string {
  const below = more === undefined ? "" : `\n${withLineEnd(more)}`;
  return `---\nname: ${name}\ndescription: ${description}\n${withLineEnd(fields)}---\n${withLineEnd(body)}${below}`;
}

export function mainPathOf({ name = NAME, path }: SkillSketch): string {
  return path ?? `skills/${name.replace(/^["']|["']$|\//g, "") || NAME}/SKILL.md`;
}

/** The files of some sketched skills, by path. */
export function filesOf(...sketches: readonly SkillSketch[]): MemoryFiles {
  return Object.fromEntries(
    sketches.flatMap((sketch): [string, MemoryFile][] => {
      const main = mainPathOf(sketch);
      const others = Object.entries(sketch.files ?? {}).map(([path, file]): [string, MemoryFile] => [
        joinPath(parentOf(main), path),
        file,
      ]);
      others.push(...Object.entries(sketch.repository ?? {}));
      return sketch.content === null ? others : [[main, sketch.content ?? skillText(sketch)], ...others];
    }),
  );
}

/** A skill in memory, as a rule would see it. */
export function skillOf(sketch: SkillSketch = {}): Skill {
  const folder = joinPath("/", parentOf(mainPathOf(sketch)));
  const source = discover(memoryTree(filesOf(sketch))).sources.find((found) => found.folder === folder);
  if (!source) throw new Error(`${mainPathOf(sketch)} is neither a skill nor a command.`);
  return new Skill(source, remarkParser);
}
