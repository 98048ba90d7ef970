import {
  isWithin,
  plural,
  relativePath,
  summarize,
  type Finding,
  type ResolvedConfig,
  type RunResult,
  type Severity,
} from "@skillcheck/core";
import { treePath } from "@skillcheck/node";
import { tell } from "../output.js";
import { searchRootsOf, type Request } from "./request.js";
import { takesChanges } from "./selection.js";

/** The packs that judge how well a skill is made. A folder's name must not get a skill past any other pack. */
const EASED_PACK = /^(?:spec|best-practices|claude-code|integrity|portability|plugins|house)\//;

const FIXTURES = /^(?:[\w-]*[-_])?(?:fixtures?|test[-_]?data)$|^__(?:fixtures|tests|mocks|snapshots)__$/i;
const TESTS = /^tests?$/i;
const NOT_IN_USE = /^[._]?(?:evals?|examples?|samples?|templates?|backups?|archived?|deprecated)$/i;
const OWN_NAME = /^_?(?:skill-)?template(?:-skill)?$|\.(?:bak|backup|old|orig)$/i;
/** A folder directly in one of these is named for its subject, as in `skills/test/` or `plugins/backup/`. */
const BY_SUBJECT = /^(?:skills|plugins)$/;

/** The severities that are lowered for what lies at this path. Only test data is invalid on purpose. */
function easedAt(path: string): readonly Severity[] {
  const names = path.split("/");
  const ownName = names.pop() ?? "";
  const commands = names.indexOf("commands");
  const folders = names.filter(
    (name, index) =>
      (commands === -1 || index < commands) && (/^[._]/.test(name) || !BY_SUBJECT.test(names[index - 1] ?? "")),
  );
  if (folders.some((name) => FIXTURES.test(name) || TESTS.test(name))) return ["error", "warning"];
  return folders.some((name) => NOT_IN_USE.test(name)) || OWN_NAME.test(ownName) ? ["warning"] : [];
}

/**
 * Lowers the findings in fixtures, examples, templates and backups to suggestions. Only the folders below a checked
 * path count, so whatever is named on the command line is checked in full.
 */
export function withSpecimensEased(result: RunResult, request: Request, config: ResolvedConfig): RunResult {
  const roots = searchRootsOf(request).map((path) => treePath(path));
  const plugins = (result.pluginFolders ?? []).map((folder) => treePath(folder));
  let count = 0;

  function ease(findings: readonly Finding[], owner: string): readonly Finding[] {
    const nearest = roots
      .filter((root) => isWithin(root, owner) || isWithin(owner, root))
      .sort((a, b) => b.length - a.length)[0];
    const eased = nearest === undefined || isWithin(owner, nearest) ? [] : easedAt(relativePath(nearest, owner));
    return findings.map((finding) => {
      const { rule, severity, file } = finding;
      if (!eased.includes(severity) || !EASED_PACK.test(rule)) return finding;
      if (config.rulesFor(treePath(file)).get(rule)?.level !== "on") return finding;
      count += 1;
      return { ...finding, severity: "suggestion" };
    });
  }

  // A collection of real skills may be called "test" or "templates". Then nothing else lies beside it.
  const isInUse = ({ path }: { path: string }): boolean =>
    roots.some((root) => isWithin(root, treePath(path)) && easedAt(relativePath(root, treePath(path))).length === 0);

  if (!takesChanges(request.flags) && !result.skills.some(isInUse)) return result;

  const found = {
    skills: result.skills.map((skill) => ({ ...skill, findings: ease(skill.findings, treePath(skill.path)) })),
    findings: result.findings.flatMap((finding) => {
      const file = treePath(finding.file);
      return ease([finding], plugins.findLast((folder) => isWithin(folder, file)) ?? file);
    }),
  };
  if (count === 0) return result;
  tell(
    `Lowered ${plural(count, "finding")} in fixtures, examples or backups to suggestions. Name such a folder to check it in full.`,
  );
  return { ...result, ...found, summary: { ...result.summary, ...summarize(found) } };
}
