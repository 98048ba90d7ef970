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
import type { Part } from "./beside/parts.js";
import { contentFolderOf, skillPathsOf, type OpenedTarget } from "./target.js";

export const OUTSIDE_SKILLS = "audit/outside-skills";
const NAMES_SHOWN = 8;

/** What an audit reports by itself, whatever the packs, by id. */
export const AUDIT_RULES: Readonly<Record<string, RuleInfo>> = {
  [OUTSIDE_SKILLS]: {
    kind: "skill",
    severity: "warning",
    dimension: "audit",
    covers: [],
    appliesTo: ["skill", "command"],
    summary: "All that an audited target holds was read.",
    why: "An audit reads the skills and what is installed or run with them. A repository's other files, such as its docs, tests and CI, are not part of the verdict.",
  },
};

/** The outermost files and folders that belong to no skill and no part. */
export function pathsUnread(target: OpenedTarget, parts: readonly Part[]): string[] {
  if (target.kind === "command") return [];
  const taken = new Set([
    ...skillPathsOf(target),
    ...(target.installed?.covered ?? []),
    ...parts.flatMap(({ files }) => files.map(({ path }) => path)),
  ]);
  const above = new Set([...taken].flatMap(ancestorsOf));
  const walk = (path: string): string[] => {
    if (taken.has(path)) return [];
    if (!above.has(path)) return [path];
    return entriesOf(target.tree, path).flatMap(({ name }) => (name === ".git" ? [] : walk(joinPath(path, name))));
  };
  return walk(target.folder);
}

export function notAudited(target: OpenedTarget, paths: readonly string[]): Finding {
  const [tree, folder] = [target.tree, contentFolderOf(target)];
  const names = paths.slice(0, NAMES_SHOWN).map((path) => quote(relativePath(folder, path)));
  const more = paths.length > NAMES_SHOWN ? [plural(paths.length - NAMES_SHOWN, "other")] : [];
  return {
    rule: OUTSIDE_SKILLS,
    severity: "warning",
    message: `The audit did not read what no skill, plugin or installer uses: ${listed([...names, ...more])}.`,
    help: "Read any of these before you run it or give it to an agent.",
    file: tree.display(folder),
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
    fingerprint: OUTSIDE_SKILLS,
  };
}
