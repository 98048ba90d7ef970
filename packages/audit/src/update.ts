import type { Capability } from "@skillcheck/analysis";
import {
  countChanges,
  relativePath,
  skillPathOf,
  type AuditedPlugin,
  type Finding,
  type RunResult,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import type { ScannedPart } from "./beside/scan-part.js";
import type { Examined } from "./examine.js";
import { changesBetween, digestOfFile, digestsOfSkill, hasSameContent, type FileDigest } from "./file-digests.js";
import type { Update } from "./result.js";
import { contentFolderOf } from "./target.js";

const keyOf = ({ kind, value }: Capability): string => `${kind} ${value}`;

export function without(these: readonly Capability[], those: readonly Capability[]): Capability[] {
  const known = new Set(those.map(keyOf));
  return these.filter((capability) => !known.has(keyOf(capability)));
}

/** How many trailing segments two paths share. */
export function sharedEnding(a: string, b: string): number {
  const others = b.split("/").reverse();
  const steps = a.split("/").reverse();
  const differsAt = steps.findIndex((step, index) => step !== others[index]);
  return differsAt === -1 ? steps.length : differsAt;
}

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

/** A finding's file, relative to a folder that is given as reports name it. */
export function fileFrom(folder: string, { file }: Finding): string {
  return relativePath(`/${folder === "." ? "" : folder}`, `/${file === "." ? "" : file}`);
}

/** Identifies a fault across versions, whose files lie below different folders. */
const faultIn =
  (folder: string) =>
  (finding: Finding): string =>
    [finding.rule, finding.severity, finding.fingerprint, fileFrom(folder, finding)].join("\n");

const once = (fault: string): [string, number] => [fault, 1];

/** Marks the findings whose faults are not `known`. A fault that now occurs more often is new in its last places. */
export function marked(
  findings: readonly Finding[],
  faultOf: (finding: Finding) => string,
  known: readonly (readonly [fault: string, count: number])[],
): Finding[] {
  const left = new Map<string, number>();
  for (const [fault, count] of known) left.set(fault, (left.get(fault) ?? 0) + count);
  return findings.map((finding) => {
    const count = left.get(faultOf(finding)) ?? 0;
    left.set(faultOf(finding), count - 1);
    return { ...finding, isNew: count <= 0 };
  });
}

/** The files outside a skill that count for it, by their paths from it. */
function digestsBeside({ target, scanned }: Examined, source: SkillSource | undefined): FileDigest[] {
  if (!source) return [];
  const files = scanned.flatMap(({ part }) => (part.skills.includes(skillPathOf(source)) ? part.files : []));
  return files.map(({ path }) => digestOfFile(target, path, relativePath(source.folder, path)));
}

/** What is behind a link out of the target goes unread, and so may have changed. */
const isSameFile = (a: FileDigest, b: FileDigest): boolean => hasSameContent(a, b) && a.link !== "outside";

/** How a skill differs from its earlier version, and its findings with the new ones marked. */
export function compared(
  skill: SkillResult,
  now: Examined,
  earlier: Examined,
): { findings?: readonly Finding[]; update?: Update } {
  const old = earlierOf(skill, now.result.skills, earlier.result.skills);
  const [source, oldSource] = [now.sourceOf(skill), old && earlier.sourceOf(old)];
  const findings = marked(skill.findings, faultIn(skill.path), old?.findings.map(faultIn(old.path)).map(once) ?? []);
  const own = ({ target }: Examined, of: SkillSource | undefined): FileDigest[] =>
    of ? digestsOfSkill(target, of) : [];
  const [has, had] = [skill.capabilities ?? [], old?.capabilities ?? []];
  const update = {
    ...(old && { against: old.path }),
    added: without(has, had),
    removed: without(had, has),
    files: changesBetween(own(earlier, oldSource), own(now, source), isSameFile),
    filesBeside: changesBetween(digestsBeside(earlier, oldSource), digestsBeside(now, source), isSameFile),
    newFindings: findings.filter(({ isNew }) => isNew).length,
  };
  return { findings, update };
}

/** How a plugin without skills differs from the earlier one at its place. Undefined where it is the same. */
export function comparedPlugin({ path }: AuditedPlugin, now: Examined, earlier: Examined): Update | undefined {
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
  const known = old?.findings.map(faultIn(against ?? path)).map(once) ?? [];
  const had = old?.capabilities ?? [];
  return {
    ...(against !== undefined && { against }),
    added: without(plugin.capabilities, had),
    removed: without(had, plugin.capabilities),
    files,
    newFindings: marked(plugin.findings, faultIn(path), known).filter(({ isNew }) => isNew).length,
  };
}

/** The findings about no one skill, with the new ones marked. */
export function newFindingsBeside(now: Examined, earlier: Examined): Finding[] {
  const faultOf = ({ target }: Examined): ((finding: Finding) => string) =>
    faultIn(target.tree.display(contentFolderOf(target)));
  return marked(now.result.findings, faultOf(now), earlier.result.findings.map(faultOf(earlier)).map(once));
}
