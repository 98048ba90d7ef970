import type { MemoryFiles } from "@skillcheck/core";
import { lengths, names, types } from "./fields.js";
import { encodings, fences } from "./files.js";
import type { Inputs } from "./input.js";
import { places } from "./places.js";
import { descriptions, structure } from "./yaml.js";

const GROUPS = {
  "Encodings and line ends": encodings,
  "The lines around the frontmatter": fences,
  "How the description is written": descriptions,
  "The rest of the YAML": structure,
  Names: names,
  Lengths: lengths,
  "Types of the optional fields": types,
  "Where the skill is kept": places,
};

export interface Case {
  readonly title: string;
  /** The skill's name, made of its title. */
  readonly name: string;
  /** From the skills folder, as are the paths of its files. */
  readonly folder: string;
  readonly files: MemoryFiles;
  readonly meant: string | undefined;
}

/** The skills of one group go into one project, so their names must differ: some hosts keep only one of a name. */
export const CASES_BY_GROUP: ReadonlyMap<string, readonly Case[]> = new Map(
  Object.entries(GROUPS).map(([group, inputs]) => [group, casesOf(inputs)]),
);

export const CASES: readonly Case[] = [...CASES_BY_GROUP.values()].flat();

function casesOf(inputs: Inputs): Case[] {
  return Object.entries(inputs).map(([title, { files, folder, meant }]) => {
    const name = (title.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
    return { title, name, folder: folder?.(name) ?? name, files: files(name), meant };
  });
}
