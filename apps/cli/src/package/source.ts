import { SKILL_FILE, SkillcheckError, plural, type ResolvedConfig, type SkillSource } from "@skillcheck/core";
import { findSkills, treePath } from "@skillcheck/node";

/** The one skill that a path names: its folder, or its SKILL.md. */
export function sourceAt(given: string, config: ResolvedConfig): SkillSource {
  const path = treePath(given);
  const found = findSkills([given], { ignore: config });
  const skills = found.sources.filter(({ layout }) => layout === "folder");
  if (skills.some(({ tree }) => tree.archive)) {
    throw new SkillcheckError(`${given} is an archive already. To check it: skillcheck ${given} --host claude-upload`);
  }
  const named = skills.find(({ folder, fileName }) => path === folder || path === treePath(folder, fileName));
  if (named) return named;

  const [first] = skills;
  const [unread] = found.unread ?? [];
  if (!first && unread) throw new SkillcheckError(`Cannot read ${unread.path}: ${unread.cause}.`);
  const hint = first
    ? `It leads to ${plural(skills.length, "skill")}. Name one, such as ${first.tree.display(first.folder)}.`
    : `A skill is a folder with a ${SKILL_FILE}.`;
  throw new SkillcheckError(`"${given}" is not a skill's folder. ${hint}`);
}
