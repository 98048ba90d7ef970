import { mergeCapabilities } from "@skillcheck/analysis";
import {
  ancestorsOf,
  entriesOf,
  joinPath,
  listed,
  plural,
  quote,
  relativePath,
  type FileTree,
  type Finding,
  type RuleInfo,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import { raised } from "./decision.js";
import { skillPathsOf, type OpenedTarget } from "./target.js";

// What a target holds beside its skills. An archive is unpacked whole, so all of it is scanned and counts for each of
// its skills. From a folder one takes the skills alone, so the rest is only named.

export const NOT_AUDITED = "audit/outside-skills";
export const NOT_AUDITED_INFO: RuleInfo = {
  kind: "skill",
  severity: "warning",
  dimension: "audit",
  covers: [],
  appliesTo: ["skill", "command"],
  summary: "All that an audited folder holds belongs to a skill.",
  why: "An audit reads skills. A plugin's hooks, an installer or shared scripts beside them are not part of its verdict.",
};

const NAMES_SHOWN = 8;
/** No entry of an archive can have this name. */
const STAND_IN_FILE = "\0.md";
const STAND_IN_TEXT = new TextEncoder().encode("---\nname: archive\n---\n");

/** The outermost files and folders that are no part of any skill. */
export function pathsBeside(target: OpenedTarget): string[] {
  if (target.kind === "command") return [];
  const taken = skillPathsOf(target);
  const above = new Set([...taken].flatMap(ancestorsOf));
  const walk = (path: string): string[] => {
    if (taken.has(path)) return [];
    if (!above.has(path)) return [path];
    return entriesOf(target.tree, path).flatMap(({ name }) => (name === ".git" ? [] : walk(joinPath(path, name))));
  };
  return walk(target.folder);
}

export function notAudited({ tree, folder }: OpenedTarget, paths: readonly string[]): Finding {
  const names = paths.slice(0, NAMES_SHOWN).map((path) => quote(relativePath(folder, path)));
  const more = paths.length > NAMES_SHOWN ? [plural(paths.length - NAMES_SHOWN, "other")] : [];
  return {
    rule: NOT_AUDITED,
    severity: "warning",
    message: `The audit did not read what lies outside the skills: ${listed([...names, ...more])}.`,
    help: "Install only the skills' own folders, or audit a zip of the whole, which is scanned in full.",
    file: tree.display(folder),
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
    fingerprint: NOT_AUDITED,
  };
}

/** An archive without its skills, posing as one more skill so that the security pack can scan it. */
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
