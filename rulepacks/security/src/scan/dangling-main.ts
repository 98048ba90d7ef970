import { entriesOf, nameOf, parentOf, type Skill } from "@skillcheck/core";

/** Whether SKILL.md, or the skill's whole folder, is a link that leads nowhere. */
export function hasDanglingMain({ main, source: { tree, folder } }: Skill): boolean {
  const dangles = (parent: string, child: string): boolean =>
    entriesOf(tree, parent).some(({ name, type }) => name === child && type === "dangling");
  return main.readError !== undefined && (dangles(folder, main.path) || dangles(parentOf(folder), nameOf(folder)));
}
