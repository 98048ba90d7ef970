import { cachedView, type Passage, type Skill, type SkillFile } from "@skillcheck/core";
import { scriptsOf } from "../scripts/scripts.js";
import type { FileRole } from "./path-role.js";
import { roleOf } from "./role.js";

/** A file in one of these roles is in use without anything naming it. */
const IN_USE: ReadonlySet<FileRole> = new Set(["main", "reference", "script", "hook", "manifest"]);
const PATH = /[\w@+./-]+/;
const RUNS =
  /(?:\b(?:run|execute|source|python[\d.]*|(?:ba|z)?sh|node|deno|bun|tsx|ruby|perl|pwsh)\b[^\n]{0,60}|command:.*)$/i;
const READS = /\b(?:read|follow|load|apply|obey|see)\b[^\n]{0,60}$/i;

const filesByName = cachedView((skill: Skill) => {
  const files = new Map<string, SkillFile[]>();
  for (const file of skill.supportingFiles) {
    const namesakes = files.get(file.name) ?? [];
    namesakes.push(file);
    files.set(file.name, namesakes);
  }
  return files;
});

/** The files that a text names. A path is often put together from parts, so its last name is enough. */
function filesNamedIn(skill: Skill, text: Passage, counts: (before: string, file: SkillFile) => boolean): SkillFile[] {
  return text.findAll(PATH).flatMap((match) => {
    const named = filesByName(skill).get(match.text.slice(match.text.lastIndexOf("/") + 1).replace(/\.$/, "")) ?? [];
    return named.filter((file) => counts(match.text.startsWith("./") ? "run " : match.before, file));
  });
}

function filesRunBy(skill: Skill, runner: SkillFile): SkillFile[] {
  if (runner.isMarkdown)
    return filesNamedIn(skill, runner.passage, (before, file) => (file.isMarkdown ? READS : RUNS).test(before));
  const script = scriptsOf(skill).find(({ file }) => file === runner);
  const imported = script?.imports.flatMap(({ file }) => file ?? []) ?? [];
  return [...imported, ...filesNamedIn(skill, script?.scan.withoutComments ?? runner.passage, () => true)];
}

const filesRun = cachedView((skill: Skill): ReadonlySet<SkillFile> => {
  const run = new Set<SkillFile>();
  const runners = new Set(skill.files.filter((file) => IN_USE.has(roleOf(skill, file))));
  // A set's loop also visits what is added on the way.
  for (const runner of runners) {
    for (const file of filesRunBy(skill, runner)) {
      if (file !== runner) run.add(file);
      runners.add(file);
    }
  }
  return run;
});

/**
 * Whether using the skill runs the file, whatever its role: SKILL.md, a reference, a hook, a package script or a script
 * orders, runs, sources or imports it. For Markdown, whether the agent is told to read or follow it.
 */
export function isRunBySkill(skill: Skill, file: SkillFile): boolean {
  return filesRun(skill).has(file);
}
