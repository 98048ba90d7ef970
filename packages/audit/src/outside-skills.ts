import {
  ancestorsOf,
  entriesOf,
  joinPath,
  listed,
  plural,
  quote,
  relativePath,
  type Finding,
  type RuleInfo,
} from "@skillcheck/core";
import { skillPathsOf, type OpenedTarget } from "./target.js";

const OUTSIDE_SKILLS = "audit/outside-skills";
const NAMES_SHOWN = 8;

/** What an audit reports by itself, whatever the packs, by id. */
export const AUDIT_RULES: Readonly<Record<string, RuleInfo>> = {
  [OUTSIDE_SKILLS]: {
    kind: "skill",
    severity: "warning",
    dimension: "audit",
    covers: [],
    appliesTo: ["skill", "command"],
    summary: "All that an audited folder holds belongs to a skill.",
    why: "An audit reads skills. A plugin's hooks, an installer or shared scripts beside them are not part of its verdict.",
  },
};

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

/** Only the skills are installed from a folder, so its other files are listed but not scanned. */
export function notAudited({ tree, folder }: OpenedTarget, paths: readonly string[]): Finding {
  const names = paths.slice(0, NAMES_SHOWN).map((path) => quote(relativePath(folder, path)));
  const more = paths.length > NAMES_SHOWN ? [plural(paths.length - NAMES_SHOWN, "other")] : [];
  return {
    rule: OUTSIDE_SKILLS,
    severity: "warning",
    message: `The audit did not read what lies outside the skills: ${listed([...names, ...more])}.`,
    help: "Install only the skills' own folders, or audit a zip of the whole, which is scanned in full.",
    file: tree.display(folder),
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
    fingerprint: OUTSIDE_SKILLS,
  };
}
