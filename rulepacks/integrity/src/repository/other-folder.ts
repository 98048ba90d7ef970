import { nameOf, type Skill, type SkillFile } from "@skillcheck/core";

/** A variable or a placeholder may stand for the skill's own folder, and is left out. */
const ENTERED_FOLDER = /(?:^|[\s`(])cd +["']?([~/\w][\w./~-]*)/gm;

/** Whether the document has a project cloned, or enters a folder that is not the skill's. That one has scripts too. */
export function worksInOtherFolder({ folderName = "", folders }: Skill, { text }: SkillFile): boolean {
  const isOwn = (folder: string): boolean =>
    folder.includes(folderName) || /skill/i.test(folder) || folders.includes(nameOf(folder.replace(/\/$/, "")));
  return (
    text.includes("git clone") || Array.from(text.matchAll(ENTERED_FOLDER)).some(([, folder = ""]) => !isOwn(folder))
  );
}
