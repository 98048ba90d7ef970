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
import { marketplacesIn, type Marketplace } from "./beside/marketplaces.js";
import type { Part } from "./beside/part.js";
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

/** Names what the audit left unread in a target, and the plugins that its marketplaces keep elsewhere. */
export function notAudited(target: OpenedTarget, parts: readonly Part[]): Finding[] {
  if (target.kind === "command" || skillPathsOf(target).has(target.folder)) return [];
  const [tree, folder] = [target.tree, contentFolderOf(target)];
  const marketplaces = marketplacesIn(target).filter(({ local, elsewhere }) => local.length + elsewhere.length > 0);
  const unread = pathsUnread(target, parts, marketplaces).map((path) => relativePath(folder, path));
  // Of a marketplace, only the plugins that are installed count for the user.
  const unfetched = target.installed ? [] : marketplaces.filter(({ elsewhere }) => elsewhere.length > 0);
  return [
    ...unfetched.map(({ file, elsewhere }) =>
      warningAt(tree.display(file), {
        message: `The audit did not read the plugins that this marketplace keeps elsewhere: ${someOf(elsewhere)}.`,
        help: "Audit each by its own address before you install it, and read its entry here.",
      }),
    ),
    ...(unread.length > 0
      ? [
          warningAt(tree.display(folder), {
            message: `The audit did not read what no skill, plugin or installer uses: ${someOf(unread)}.`,
            help: "Read any of these before you run it or give it to an agent.",
          }),
        ]
      : []),
  ];
}

/** The outermost files and folders that are no skill, part or marketplace. */
function pathsUnread(target: OpenedTarget, parts: readonly Part[], marketplaces: readonly Marketplace[]): string[] {
  const taken = new Set([
    ...skillPathsOf(target),
    ...(target.installed?.covered ?? []),
    ...marketplaces.map(({ file }) => file),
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

function someOf(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? [plural(names.length - NAMES_SHOWN, "other")] : [];
  return listed([...names.slice(0, NAMES_SHOWN).map((name) => quote(name)), ...more]);
}

function warningAt(file: string, words: Pick<Finding, "message" | "help">): Finding {
  const place = { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
  return { rule: OUTSIDE_SKILLS, severity: "warning", ...words, ...place, fingerprint: OUTSIDE_SKILLS };
}
