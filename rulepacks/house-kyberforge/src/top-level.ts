import type { Skill } from "@skillcheck/core";

export const PERMITTED_FOLDERS: readonly string[] = ["scripts", "references", "assets", "tests"];

/** The names of the files or folders directly in a skill's folder, links included. */
export function topLevel(skill: Skill, type: "file" | "folder"): string[] {
  const links = skill.skipped.filter(
    ({ reason, isFolder }) => reason.startsWith("link-") && isFolder === (type === "folder"),
  );
  const own = type === "folder" ? skill.folders : skill.supportingFiles.map(({ path }) => path);
  // Where the skill is a whole repository, what is hidden belongs to the repository.
  const isRepositoryOwn = (name: string): boolean => name.startsWith(".") && skill.isRepositoryRoot;
  return [...own, ...links.map(({ path }) => path)].filter((path) => !path.includes("/") && !isRepositoryOwn(path));
}
