import type { MemoryFiles } from "@skillcheck/core";
import { ABOUT, CLEAN, withName, type Input, type Inputs } from "./input.js";

/** A clean skill in `folder`, where `%` stands for its name. */
function keptIn(folder: string, others: (name: string) => MemoryFiles = () => ({})): Input {
  const folderOf = (name: string): string => folder.replace("%", name);
  return {
    files: (name) => ({ [`${folderOf(name)}/SKILL.md`]: withName(CLEAN, name), ...others(name) }),
    folder: folderOf,
    meant: ABOUT,
  };
}

const laidOut = (files: (name: string, text: string) => MemoryFiles): Input => ({
  files: (name) => files(name, withName(CLEAN, name)),
  meant: ABOUT,
});

export const places: Inputs = {
  "The file is skill.md": laidOut((name, text) => ({ [`${name}/skill.md`]: text })),
  "The file is SKILL.MD in capitals": laidOut((name, text) => ({ [`${name}/SKILL.MD`]: text })),
  "A linked folder": laidOut((name, text) => ({
    [`../../kept/${name}/SKILL.md`]: text,
    [name]: { link: `../../kept/${name}` },
  })),
  "A linked file": laidOut((name, text) => ({
    [`../../kept/${name}.md`]: text,
    [`${name}/SKILL.md`]: { link: `../../../kept/${name}.md` },
  })),
  "A link to a file beside it": laidOut((name, text) => ({
    [`${name}/source.md`]: text,
    [`${name}/SKILL.md`]: { link: "source.md" },
  })),
  "A link to nothing": laidOut((name) => ({ [`${name}/SKILL.md`]: { link: "gone.md" } })),
  "In a group": keptIn("rail/%"),
  "Two groups deep": keptIn("rail/a/%"),
  "Three groups deep": keptIn("rail/a/b/%"),
  "Four groups deep": keptIn("rail/a/b/c/%"),
  "Five groups deep": keptIn("rail/a/b/c/d/%"),
  "Six groups deep": keptIn("rail/a/b/c/d/e/%"),
  "Twelve groups deep": keptIn("rail/a/b/c/d/e/f/g/h/i/j/k/%"),
  "Inside another skill": keptIn("outer/%", () => ({ "outer/SKILL.md": withName(CLEAN, "outer") })),
  "In a hidden folder": keptIn(".%"),
  "In a hidden group": keptIn(".rail/%"),
  "In a folder with an underscore first": keptIn("_%"),
  "In a folder called synced": keptIn("synced"),
  "In a folder with a blank": keptIn("% two"),
  "In a folder with an angle bracket": keptIn("%<"),
  "With a broken agents/openai.yaml": keptIn("%", (name) => ({ [`${name}/agents/openai.yaml`]: "interface: [\n" })),
};
