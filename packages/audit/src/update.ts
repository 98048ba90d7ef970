import {
  countChanges,
  relativePath,
  skillPathOf,
  unfolded,
  type AuditedPlugin,
  type Finding,
  type RunResult,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import type { ScannedPart } from "./beside/scan-part.js";
import { capabilitiesNotIn, fileFrom, markNew, sharedEnding } from "./comparing.js";
import type { Examined } from "./examine.js";
import { changesBetween, digestOfFile, digestsOfSkill, hasSameContent, type FileDigest } from "./file-digests.js";
import type { Update } from "./result.js";
import { contentFolderOf } from "./target.js";

/** Pairs skills by name, then by path. If each side has only one skill, they are paired whatever their names. */
function earlierOf(
  skill: SkillResult,
  current: readonly SkillResult[],
  earlier: readonly SkillResult[],
): SkillResult | undefined {
  if (current.length === 1 && earlier.length === 1) return earlier[0];
  return earlier
    .filter(({ name, kind }) => name === skill.name && kind === skill.kind)
    .sort((a, b) => sharedEnding(b.path, skill.path) - sharedEnding(a.path, skill.path))[0];
}

/** The earlier skills that no current one is paired with. */
export function skillsRemoved(
  current: readonly SkillResult[],
  earlier: readonly SkillResult[],
): Pick<RunResult, "removedSkills"> {
  const paired = new Set(current.map((skill) => earlierOf(skill, current, earlier)));
  const removedSkills = earlier.filter((old) => !paired.has(old)).map(({ path, name, kind }) => ({ path, name, kind }));
  return removedSkills.length > 0 ? { removedSkills } : {};
}

/** Identifies a fault across versions, whose files lie below different folders. */
const faultIn =
  (folder: string) =>
  (finding: Finding): string =>
    [finding.rule, finding.severity, finding.fingerprint, fileFrom(folder, finding)].join("\n");

const knownFaults = (findings: readonly Finding[] = [], folder = ""): [string, number][] =>
  findings.flatMap(unfolded).map((finding) => [faultIn(folder)(finding), 1]);

/** The files outside a skill that count for it, by their paths from it. */
function digestsBeside({ target, scanned }: Examined, source: SkillSource | undefined): FileDigest[] {
  if (!source) return [];
  const files = scanned.flatMap(({ part }) => (part.skills.includes(skillPathOf(source)) ? part.files : []));
  return files.map(({ path }) => digestOfFile(target, path, relativePath(source.folder, path)));
}

/** What is behind a link out of the target goes unread, and so may have changed. */
const isSameFile = (a: FileDigest, b: FileDigest): boolean => hasSameContent(a, b) && a.link !== "outside";

/** How a skill differs from its earlier version, and its findings with the new ones marked. */
export function compareSkill(
  skill: SkillResult,
  now: Examined,
  earlier: Examined,
): { findings?: readonly Finding[]; update?: Update } {
  const old = earlierOf(skill, now.result.skills, earlier.result.skills);
  const [source, oldSource] = [now.sourceOf(skill), old && earlier.sourceOf(old)];
  const findings = markNew(skill.findings, faultIn(skill.path), knownFaults(old?.findings, old?.path));
  const own = ({ target }: Examined, of: SkillSource | undefined): FileDigest[] =>
    of ? digestsOfSkill(target, of) : [];
  const [has, had] = [skill.capabilities ?? [], old?.capabilities ?? []];
  const update = {
    ...(old && { against: old.path }),
    added: capabilitiesNotIn(has, had),
    removed: capabilitiesNotIn(had, has),
    files: changesBetween(own(earlier, oldSource), own(now, source), isSameFile),
    filesBeside: changesBetween(digestsBeside(earlier, oldSource), digestsBeside(now, source), isSameFile),
    newFindings: findings.filter(({ isNew }) => isNew).length,
  };
  return { findings, update };
}

/** How a plugin without skills differs from the earlier one at its place. Undefined where it is the same. */
export function comparePlugin({ path }: AuditedPlugin, now: Examined, earlier: Examined): Update | undefined {
  const pluginsOf = ({ scanned }: Examined): ScannedPart[] => scanned.filter(({ part }) => part.kind === "plugin");
  const placeIn = ({ target }: Examined, { part }: ScannedPart): string =>
    relativePath(contentFolderOf(target), part.root);
  const [all, allBefore] = [pluginsOf(now), pluginsOf(earlier)];
  const plugin = all.find(({ part }) => now.target.tree.display(part.root) === path);
  if (!plugin) return undefined;
  const isOnlyOne = all.length === 1 && allBefore.length === 1;
  const old = allBefore.find((each) => isOnlyOne || placeIn(earlier, each) === placeIn(now, plugin));

  const digestsOf = ({ target }: Examined, { part: { files, root } }: ScannedPart): FileDigest[] =>
    files.map((file) => digestOfFile(target, file.path, relativePath(root, file.path)));
  const files = changesBetween(old ? digestsOf(earlier, old) : [], digestsOf(now, plugin), isSameFile);
  if (countChanges(files) === 0) return undefined;
  const against = old && earlier.target.tree.display(old.part.root);
  const known = knownFaults(old?.findings, against);
  const had = old?.capabilities ?? [];
  return {
    ...(against !== undefined && { against }),
    added: capabilitiesNotIn(plugin.capabilities, had),
    removed: capabilitiesNotIn(had, plugin.capabilities),
    files,
    newFindings: markNew(plugin.findings, faultIn(path), known).filter(({ isNew }) => isNew).length,
  };
}

/** The findings about no one skill, with the new ones marked. */
export function newFindingsBeside(now: Examined, earlier: Examined): Finding[] {
  const folderOf = ({ target }: Examined): string => target.tree.display(contentFolderOf(target));
  return markNew(now.result.findings, faultIn(folderOf(now)), knownFaults(earlier.result.findings, folderOf(earlier)));
}
