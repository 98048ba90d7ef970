import { mergeCapabilities } from "@skillcheck/analysis";
import { joinPath, relativePath, type FileTree, type SkillResult, type SkillSource } from "@skillcheck/core";
import { raised } from "./decision.js";
import { skillPathsOf, type OpenedTarget } from "./target.js";

// An archive is unpacked whole, so what it holds beside its skills is scanned too, and counts for each of them.

/** No entry of an archive can have this name. */
const STAND_IN_FILE = "\0.md";
const STAND_IN_TEXT = new TextEncoder().encode("---\nname: archive\n---\n");

/** The archive's files outside any skill, presented as one more skill so that the security pack can scan them. */
export function restOf(target: OpenedTarget): SkillSource {
  const { tree, folder } = target;
  const taken = skillPathsOf(target);
  const main = joinPath(folder, STAND_IN_FILE);
  const rest: FileTree = {
    list: (path) => tree.list(path).filter(({ name }) => !taken.has(joinPath(path, name))),
    size: (file) => (file === main ? STAND_IN_TEXT.length : tree.size(file)),
    read: (file, maxBytes) => (file === main ? STAND_IN_TEXT.subarray(0, maxBytes) : tree.read(file, maxBytes)),
    realPath: (path) => (path === main ? main : tree.realPath(path)),
    display: (path) => tree.display(path === main ? folder : path),
  };
  return { tree: rest, layout: "folder", folder, fileName: STAND_IN_FILE, scope: "project" };
}

/** A skill's result with that of the rest of its archive folded in. `folder` is the skill's, in the archive. */
export function withRest(skill: SkillResult, folder: string, rest: SkillResult): SkillResult {
  if (!skill.security || !rest.security) return skill;
  const [own, { coverage, complete, decision, reasons }] = [skill.security.coverage, rest.security];
  const skipped = coverage.skipped.map((entry) => ({ ...entry, path: relativePath(folder, `/${entry.path}`) }));
  const merged: SkillResult = {
    ...skill,
    capabilities: mergeCapabilities([...(skill.capabilities ?? []), ...(rest.capabilities ?? [])]),
    security: {
      ...skill.security,
      complete: skill.security.complete && complete,
      coverage: {
        ...own,
        files: own.files + coverage.files - 1,
        bytes: own.bytes + Math.max(0, coverage.bytes - STAND_IN_TEXT.length),
        skipped: [...own.skipped, ...skipped],
      },
    },
  };
  return raised(merged, decision, `Beside the skill in its archive: ${reasons.join(" ")}`);
}
