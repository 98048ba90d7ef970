import {
  ancestorsOf,
  edit,
  escapeRegExp,
  joinPath,
  nameOf,
  parentOf,
  pluginsAround,
  relativePath,
  skillFileIn,
  type Fix,
  type Passage,
  type Place,
  type Reference,
  type Skill,
} from "@skillcheck/core";

/** A project's own skill lies in `.claude/skills` or the like. */
const PROJECT_OF_SKILL = /^(?<project>.*)\/\.[\w-]+\/skills\//;
/** What could be a skill's name. */
const NAME = /(?<![\w./-])[a-z\d][\w-]{2,63}(?![\w/-])/g;
const MOST_NAMES = 60;
const OF_A_WORKSPACE = ["AGENTS.md", "CLAUDE.md", "SOUL.md"];
/** How far above a skill its files are looked for. */
const MOST_LEVELS = 4;
/** As in "the sea-charts skill > `references/depths.md`" and "`references/depths.md` (in the charts skill)". */
const AFTER_A_SKILL = /(?<![\w-])(?!(?:this|the|a|each|your)\b)(?<name>[\w-]{1,64})`? skill ?[>→] ?`?$/i;
const BEFORE_A_SKILL =
  /^`? \(?(?:in|from|of) the `?(?!(?:same|current)\b)(?<name>[\w-]{1,64})`? skill\b(?!'s| (?:dir|folder|root))/i;
const AT_PROJECTS_ROOT = /^[^`\n]{0,40}`?\s\((?:from |in |at )?(?:the )?(?:repo|repository|project)(?:['’]s)? root\)/i;
/** In a code span, after a change into a folder of the project. */
const AFTER_CD = /`cd (?![$~/.<{"'])(?<folder>[\w./-]+) ?(?:&&|;)[^`]*$/;
const MAY_BE_ABSENT = /^`? \(?if (?:it exists|present|available)\b/i;
/** After a path: "… doesn't exist, use the defaults". Stopping, or telling of an error, is no way to do without it. */
const DONE_WITHOUT = String.raw`\x60?(?:\. If it)? (?:does(?: not|n['’]t) exist|is (?:missing|absent)), [^.\n]{0,40}\b(?:defaults?|skip|create)\b`;

/** The existing path that a reference matches except for case or slashes, with a fix that corrects the reference. */
export function respelling(
  skill: Skill,
  { path, written, at }: Reference,
): { stored: string; fix: Fix | undefined } | undefined {
  const typed = path.replaceAll("\\", "/");
  const target = skill.resolve(`${at.file}/../${typed}`);
  if (target.status === "missing") return undefined;
  const storedNames = target.path.split("/");
  const spelt = typed.replace(
    /[^/]+/g,
    (name) => storedNames.findLast((stored) => stored.toLowerCase() === name.toLowerCase()) ?? name,
  );
  const place = written.find(path);
  const resolves = skill.resolve(`${at.file}/../${spelt}`).status === "found";
  return {
    stored: target.path,
    fix:
      place && resolves
        ? { safety: "safe", title: `Spell it ${spelt}`, edits: [edit.replace(place, spelt)] }
        : undefined,
  };
}

/** A plugin that a marketplace lists needs no manifest. A project's own skill belongs to no plugin. */
export const pluginOf = ({ pluginFolder, source: { tree, folder } }: Skill): string | undefined =>
  pluginFolder ?? (PROJECT_OF_SKILL.test(folder) ? undefined : pluginsAround(tree, folder)[0]?.folder);

function isIn(skill: Skill, folder: string | undefined, path: string): boolean {
  return (
    folder !== undefined && skill.resolve(`${relativePath(skill.source.folder, folder)}/${path}`).status === "found"
  );
}

/** Whether a project's own skill names a file from the project's root, which is where the agent works. */
export function isInProject(skill: Skill, { form, path }: Reference): boolean {
  const project = PROJECT_OF_SKILL.exec(skill.source.folder)?.groups?.["project"];
  return form !== "variable" && project !== undefined && isIn(skill, project || "/", path);
}

/** Whether the file is found from a folder above: one in which agents work, or one that is installed with an outer skill. */
export function isAtHandAbove(skill: Skill, { form, path }: Reference): boolean {
  const { tree, folder } = skill.source;
  const above = form === "mention" ? ancestorsOf(folder).slice(1, MOST_LEVELS + 1) : [];
  const holder = above.findIndex((each) => isIn(skill, each, path));
  if (holder === -1) return false;
  const isWorkspace = pluginOf(skill) === undefined && OF_A_WORKSPACE.some((name) => isIn(skill, above[holder], name));
  return isWorkspace || above.slice(holder).some((each) => skillFileIn(tree, each) !== undefined);
}

/** Whether the file is a link to a page elsewhere, such as the project's manual, and the path works from there. */
export function isInLinkedPage({ source: { tree, folder } }: Skill, { path, at }: Reference): boolean {
  const real = tree.realPath(joinPath(folder, at.file));
  return real !== undefined && tree.realPath(joinPath(parentOf(real), path)) !== undefined;
}

/**
 * Whether a script is more likely the user's own. Most projects have a `scripts/` folder, and this skill has none. The
 * path is also written as in a project, or its line speaks of one.
 */
export function mayBeUsersScript(skill: Skill, { form, path, at }: Reference): boolean {
  if (form !== "mention" || !/^(?:\.\/)?scripts\//.test(path) || skill.resolve("scripts").status === "found")
    return false;
  if (isIn(skill, pluginOf(skill), path)) return false;
  return (
    /\/.*\//.test(path) ||
    /\b(?:repo|repository|project)\b/i.test(skill.main.linesAround(at).text.replace(/`[^`]*`/g, ""))
  );
}

const textAfter = ({ main }: Skill, { end }: Place): string => main.text.slice(end, end + 100);

/** As in "run `scripts/tides.py` (if it exists)", or where the text says what to do without the file. */
export function isSaidToBeOptional(skill: Skill, { form, path, at }: Reference): boolean {
  if (form !== "mention") return false;
  return (
    MAY_BE_ABSENT.test(textAfter(skill, at)) || new RegExp(escapeRegExp(path) + DONE_WITHOUT).test(skill.main.text)
  );
}

/** As in "read `references/ports.md` in the plugin's folder", or "in sea-charts" where that skill holds the file. */
export function isSaidToBeElsewhere(skill: Skill, { form, path, at, before }: Reference): boolean {
  if (form !== "mention") return false;
  const workingFolder = AFTER_CD.exec(before)?.groups?.["folder"];
  if (workingFolder !== undefined && nameOf(workingFolder) !== skill.name && !/skill/i.test(workingFolder)) return true;
  if (AT_PROJECTS_ROOT.test(textAfter(skill, at))) return true;
  const owner = (AFTER_A_SKILL.exec(before) ?? BEFORE_A_SKILL.exec(textAfter(skill, at)))?.groups?.["name"];
  if (owner !== undefined && owner !== skill.name) return true;
  const { text } = skill.main.linesAround(at);
  const leadsToPlugin = /\bplugin\b/i.test(text) || skill.main.text.includes(`/${path}`);
  if (leadsToPlugin && isIn(skill, pluginOf(skill), path)) return true;
  const names = [...new Set(text.match(NAME))].slice(0, MOST_NAMES);
  return names.some((name) => skill.resolve(`../${name}/${path}`).status === "found");
}

/** Whether the skill has a setting of its own that is called `baseDir`, and never uses the name for its folder. */
export function isUnderOwnSetting(skill: Skill, { written }: Reference): boolean {
  const isUnderBaseDir = ({ text }: Passage): boolean => text.startsWith("{baseDir}");
  return (
    isUnderBaseDir(written) &&
    /[`"]baseDir[`"]/.test(skill.main.text) &&
    !skill.referencesIn(skill.main).some((each) => isUnderBaseDir(each.written) && each.target.status === "found")
  );
}

export function sameNameElsewhere(skill: Skill, path: string): string | undefined {
  if (isIn(skill, pluginOf(skill), path)) return `\${CLAUDE_PLUGIN_ROOT}/${path}`;
  const namesakes = skill.supportingFiles.filter(({ name }) => name === nameOf(path) || name === `${nameOf(path)}.md`);
  return namesakes.length === 1 ? namesakes[0]?.path : undefined;
}
