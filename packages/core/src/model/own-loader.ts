// Whether a repository is a host itself: an agent that loads the skills which it ships.
import { relativePath } from "../files/paths.js";
import { MOST_PROGRAMS, namesSkillFile, programsIn, repositoryAround, startOfProgram } from "./own-programs.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";

/** As in `skill_loader.py` and `skills/registry.ts`, or else any part of an agent's code for skills. */
const NAMES_OF_LOADERS = [
  /skills?[/_-]?(?:\w+[_-])?(?:loader|manager|registry|runtime)\.\w+$/i,
  /(?:^|\/)agents?\/skills?(?:\/[^/]+|\.\w+)$/i,
];
/** Installers and catalogues have such names too, and are told apart by the hosts' folders that they name. */
const MAY_NAME_LOADER = /(?:^|\/)(?:agent_)?skills(?:\.\w+)$|skills?[_-]?(?:store|engine|service|selector)\.\w+$/i;
/** An extension of another host, or a command that manages skills, loads none for itself. */
const NO_HOST = /(?:^|\/)(?:extensions|plugins|cli\/commands)\//;
const BUILDS_PROMPT = /system.?prompt/i;
const HOSTS_FOLDER = /\.(?:agents|claude|codex|cursor)\W{1,4}skills/;
/** What is kept here checks, lists or installs skills for other hosts. */
const TOOLING = /(?:^|\/)(?:scripts?|tools|bin|hooks|docs|\.[^/]+)\//;
/** A project that was copied in among the skills loads only its own. */
const AMONG_SKILLS = /^skills\/[^/]+\//;
/** A skill in `.claude/skills` or the like is for whoever works on the repository. */
const IN_HIDDEN_FOLDER = /(?:^|\/)\./;

const loaderIn = perFolder((tree, root) => {
  const programs = programsIn(tree, root).filter((path) => !TOOLING.test(path) && !AMONG_SKILLS.test(path));
  const named = NAMES_OF_LOADERS.flatMap((name) => programs.filter((path) => name.test(path)));
  const loads = (path: string): boolean => {
    if (NO_HOST.test(path)) return false;
    const code = startOfProgram(tree, root, path);
    return namesSkillFile(code) && !HOSTS_FOLDER.test(code) && (MAY_NAME_LOADER.test(path) || BUILDS_PROMPT.test(code));
  };
  return (
    named.find((path) => namesSkillFile(startOfProgram(tree, root, path))) ??
    programs.slice(0, MOST_PROGRAMS).find(loads)
  );
});

/** A part of the code with which the application around a skill loads it, as a path from the repository's root. */
export function ownLoaderOf(skill: Skill): string | undefined {
  const { tree, folder } = skill.source;
  const root = repositoryAround(skill);
  if (root === undefined || skill.kind !== "skill" || skill.pluginFolder !== undefined) return undefined;
  return IN_HIDDEN_FOLDER.test(relativePath(root, folder)) ? undefined : loaderIn(tree, root);
}
