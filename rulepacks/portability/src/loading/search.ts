import {
  entriesOf,
  joinPath,
  nameOf,
  parentOf,
  quote,
  relativePath,
  SKILL_FILE,
  skillFileIn,
  type Skill,
} from "@skillcheck/core";
import type { Fault } from "../faults.js";
import type { Host } from "../host.js";

/** Codex's own skills have a folder to themselves, inside the user's. */
const BELOW_SKILLS_FOLDER =
  /^(?<root>.*\/(?<hostFolder>\.\w+)\/skills(?:(?<=\.codex\/skills)\/\.system)?)\/(?<path>.+)$/;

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

/** Whether a host reads the skills in a folder such as ".agents". */
export function readsFolder({ places }: Host, hostFolder: string): boolean {
  return places?.folders.some((folder) => folder.replace("~/", "") === `${hostFolder}/skills`) ?? false;
}

/** Why a host that follows no link to a file misses the skill. Where it is installed for that host, those paths count. */
export function linkFault({ layout, source }: Skill, host: Host): Fault | undefined {
  if (layout !== "folder" || host.search?.followsFileLinks !== false) return undefined;
  const { tree, folder, aliases = [] } = source;
  const installed = [folder, ...aliases].filter((path) =>
    readsFolder(host, BELOW_SKILLS_FOLDER.exec(path)?.groups?.["hostFolder"] ?? ""),
  );
  const [first = folder, ...others] = installed;
  const isLinked = (path: string): boolean =>
    entriesOf(tree, path).some(({ name, isLink }) => isLink && name === SKILL_FILE);
  if (![first, ...others].every(isLinked)) return undefined;
  const file =
    first === folder
      ? SKILL_FILE
      : `its ${SKILL_FILE} in ${BELOW_SKILLS_FOLDER.exec(first)?.groups?.["hostFolder"]}/skills`;
  return outOfReach(`${file} is a link`, "Link the skill's folder instead, which every host follows.");
}

/**
 * Why a host does not find the skill. The folders above it count only within a skills folder which that host reads:
 * elsewhere, as in a repository of skills, it has yet to be installed. `installedIn` names that folder where it is known.
 */
export function searchFault(skill: Skill, host: Host, installedIn?: string): Fault | undefined {
  const { search } = host;
  if (!search || skill.layout !== "folder") return undefined;
  const { tree, folder } = skill.source;
  const { root: guessed = "", hostFolder = "" } = BELOW_SKILLS_FOLDER.exec(folder)?.groups ?? {};
  const root = installedIn ?? guessed;
  const isInstalled = installedIn !== undefined || readsFolder(host, hostFolder);
  const isInSkillsFolder = nameOf(parentOf(folder)) === "skills";
  const steps = isInstalled ? relativePath(root, folder).split("/") : isInSkillsFolder ? [nameOf(folder)] : [];
  const mayHaveOtherWay = installedIn === undefined && steps.length > 1;
  if (mayHaveOtherWay && (skill.pluginFolder !== undefined || isLinkedFrom(root, skill))) return undefined;

  const hidden = search.entersHiddenFolders ? undefined : steps.find((step) => step.startsWith("."));
  if (hidden) return outOfReach(`the folder ${quote(hidden)} is hidden`, "Take the dot off its name.");
  const groups = steps.slice(0, -1);
  const shown = root.split("/").slice(-2).join("/");
  const move = `Move or link it directly into ${shown}.`;
  if (groups.length > search.groups) {
    return outOfReach(`it is in ${quote(groups.join("/"))}, too far below ${shown}`, move);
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
