import { entriesOf, joinPath, nameOf, parentOf, quote, SKILL_FILE, skillFileIn, type Skill } from "@skillcheck/core";
import type { Fault } from "../faults.js";
import type { Search } from "../host.js";

const BELOW_SKILLS_FOLDER = /^(?<root>.*\/(?<hostFolder>\.\w+)\/skills)\/(?<path>.+)$/;

const outOfReach = (reason: string, help: string): Fault => ({ cause: "out-of-reach", reason, help });

/** Why no host gets as far as the file's content. */
export function fileFault(skill: Skill): Fault | undefined {
  const { main, layout } = skill;
  if (layout === "flat") {
    return {
      cause: "flat-file",
      reason: "it is a file directly in the skills folder",
      help: "Move it to NAME/SKILL.md.",
    };
  }
  if (main.content.bytes.length === 0 && main.readError !== undefined) {
    return { cause: "unreadable", reason: `${main.name} cannot be read` };
  }
  if (layout !== "folder" || main.name === SKILL_FILE) return undefined;
  return { cause: "file-name", reason: `the file is called ${quote(main.name)}`, help: `Rename it to ${SKILL_FILE}.` };
}

/**
 * Why a host does not find the skill. The folders above it count only within a skills folder which that host reads:
 * elsewhere, as in a repository of skills, it has yet to be installed.
 */
export function searchFault(skill: Skill, search: Search): Fault | undefined {
  if (skill.layout !== "folder") return undefined;
  const { tree, folder } = skill.source;
  if (!search.followsFileLinks && entriesOf(tree, folder).some(({ name, isLink }) => isLink && name === SKILL_FILE)) {
    return outOfReach(`${SKILL_FILE} is a link`, "Link the skill's folder instead, which every host follows.");
  }
  const { root = "", hostFolder = "", path = "" } = BELOW_SKILLS_FOLDER.exec(folder)?.groups ?? {};
  const isInstalled = search.folders.includes(hostFolder);
  const steps = isInstalled ? path.split("/") : nameOf(parentOf(folder)) === "skills" ? [nameOf(folder)] : [];
  if (steps.length > 1 && (skill.pluginFolder !== undefined || isLinkedFrom(root, skill))) return undefined;

  const hidden = search.entersHiddenFolders ? undefined : steps.find((step) => step.startsWith("."));
  if (hidden) return outOfReach(`the folder ${quote(hidden)} is hidden`, "Take the dot off its name.");
  const groups = steps.slice(0, -1);
  const move = `Move or link it directly into ${hostFolder}/skills.`;
  if (groups.length > search.groups) {
    return outOfReach(`it is in ${quote(groups.join("/"))}, too far below ${hostFolder}/skills`, move);
  }
  const isSkill = (_: string, index: number): boolean =>
    skillFileIn(tree, joinPath(root, groups.slice(0, index + 1).join("/"))) === SKILL_FILE;
  const outer = search.entersSkills ? undefined : groups.find(isSkill);
  return outer === undefined ? undefined : outOfReach(`it is inside the skill ${quote(outer)}`, move);
}

function isLinkedFrom(skillsFolder: string, { source: { tree, folder } }: Skill): boolean {
  const real = tree.realPath(folder);
  return entriesOf(tree, skillsFolder).some(
    ({ name, isLink }) => isLink && tree.realPath(joinPath(skillsFolder, name)) === real,
  );
}
