import {
  ancestorsOf,
  isWithin,
  parentOf,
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
import { selectsByChange } from "./selection.js";

/**
 * Only the packs that judge quality are lowered. Otherwise a folder's name could get a skill past the security or
 * policy rules.
 */
const LOWERED_PACK = /^(?:spec|best-practices|claude-code|integrity|portability|plugins|house)\//;

const FIXTURES =
  /^(?:[\w-]*[-_])?(?:fixtures?|test[-_]?data)$|^fixtures?[-_]|^__(?:fixtures|tests|mocks|snapshots)__$/i;
/** skill-creator keeps what each round of an evaluation made in `iteration-1` and so on. */
const TESTS = /^(?:tests?|[._]?evals?|iteration-\d+)$/i;
const PUT_AWAY =
  "backups?|archived?|deprecated|legacy|obsolete|old|retired|superseded|removed|disabled?|deactivated|inactive|unused|trash|graveyard|attic";
/** A template has blanks on purpose, and nobody mends what has been put away, as in `skills_archive` or `old-skills`. */
const NOT_IN_USE = new RegExp(
  String.raw`^[._]?(?:templates?|boilerplates?|te?mp|worktrees?|(?:skills[-_.])?(?:${PUT_AWAY})(?:[-_](?:skills|${PUT_AWAY}))*)$|[-_.](?:bak|backups?)(?:[-_.]?\d[\d_-]*)$|\.bak$`,
  "i",
);
/** Codex, Cursor and Replit keep their own skills here, and write over them with each update. */
const HOSTS_OWN = /^(?:\.system|skills-cursor)$/;
const OF_REPLIT = /(?:^|\/)\.local\/(?:secondary_)?skills\//;
/** What a skill keeps to show or to fill in, as in `design-templates`. */
const SPECIMENS = /(?:^|[-_.])(?:examples?|samples?|templates?)$/i;
const EXAMPLES = /^[._]?(?:examples?|samples?)$/i;
/** Another project's skills, which are mended there. */
const VENDORED = /^[._]?(?:vendor(?:ed)?|third[-_]?party|upstream|external)$/i;
/** Another skill reads these as plain files. */
const REFERENCES = /^references?$/i;
/** The manual's copy of a skill in another language, as in `docs/ja-JP/skills`. It has none of the skill's files. */
const TRANSLATED = /(?:^|\/)docs\/[a-z]{2}(?:-[A-Z]{2})?\/skills\//;
const OWN_NAME =
  /^_?(?:skill-)?template(?:-skill)?$|^skill-snapshot|\.(?:bak|backup|old|orig|disabled)$|(?:^|[-_.])(?:bak|backup)(?![a-z]).*\d{8}/i;
/** A folder directly in one of these is named for its subject, as in `skills/test/` or `plugins/backup/`. */
const BY_SUBJECT = /^(?:skills|plugins)$/;
/** No skill is about these. Go keeps fixtures in `testdata`, also where the package is called `skills`. */
const NO_SUBJECT = /^[._]|^(?:testdata|upstream|archived?|deprecated|retired|removed)$/;

/**
 * The severities that are lowered for what lies at this path. An example, a vendored skill and a reference may still be
 * loaded, so their errors stay, unless it is another skill that shows them.
 */
function loweredAt(path: string, isInsideSkill = false): readonly Severity[] {
  const names = path.split("/");
  const ownName = names.pop() ?? "";
  const commands = names.indexOf("commands");
  const folders = names.filter(
    (name, index) =>
      (commands === -1 || index < commands) && (NO_SUBJECT.test(name) || !BY_SUBJECT.test(names[index - 1] ?? "")),
  );
  const isSetAside = (name: string): boolean =>
    [FIXTURES, TESTS, NOT_IN_USE, HOSTS_OWN].some((kind) => kind.test(name));
  if (folders.some(isSetAside) || OWN_NAME.test(ownName) || OF_REPLIT.test(path)) return ["error", "warning"];
  if (isInsideSkill && folders.some((name) => SPECIMENS.test(name))) return ["error", "warning"];
  const isCopy = (name: string): boolean => [EXAMPLES, VENDORED, REFERENCES].some((kind) => kind.test(name));
  return folders.some(isCopy) || TRANSLATED.test(path) ? ["warning"] : [];
}

/**
 * Lowers the findings in fixtures, examples, templates and backups to suggestions. Only the folders below a checked
 * path count, so whatever is named on the command line is checked in full.
 */
export function withFixturesLowered(result: RunResult, request: Request, config: ResolvedConfig): RunResult {
  const roots = searchRootsOf(request).map((path) => treePath(path));
  const plugins = (result.pluginFolders ?? []).map((folder) => treePath(folder));
  const skillFolders = new Set(result.skills.map(({ path }) => treePath(path)));
  let count = 0;

  function lower(findings: readonly Finding[], owner: string): readonly Finding[] {
    if (findings.every(({ severity }) => severity === "suggestion")) return findings;
    const nearest = roots
      .filter((root) => isWithin(root, owner) || isWithin(owner, root))
      .sort((a, b) => b.length - a.length)[0];
    if (nearest === undefined || isWithin(owner, nearest)) return findings;
    const isInsideSkill = ancestorsOf(parentOf(owner)).some((above) => skillFolders.has(above));
    const lowered = loweredAt(relativePath(nearest, owner), isInsideSkill);
    return findings.map((finding) => {
      const { rule, severity, file } = finding;
      if (!lowered.includes(severity) || !LOWERED_PACK.test(rule)) return finding;
      if (config.rulesFor(treePath(file)).get(rule)?.level !== "on") return finding;
      count += 1;
      return { ...finding, severity: "suggestion" };
    });
  }

  // A folder of real skills may itself be called "test" or "templates". So if no skill lies outside such folders,
  // nothing is lowered.
  const isInUse = ({ path }: { path: string }): boolean =>
    roots.some((root) => isWithin(root, treePath(path)) && loweredAt(relativePath(root, treePath(path))).length === 0);

  if (!selectsByChange(request.flags) && !result.skills.some(isInUse)) return result;

  const found = {
    skills: result.skills.map((skill) => ({ ...skill, findings: lower(skill.findings, treePath(skill.path)) })),
    findings: result.findings.flatMap((finding) => {
      const file = treePath(finding.file);
      return lower([finding], plugins.findLast((folder) => isWithin(folder, file)) ?? file);
    }),
  };
  if (count === 0) return result;
  tell(
    `Lowered ${plural(count, "finding")} in fixtures, examples, backups or vendored skills to suggestions. Name such a folder to check it in full.`,
  );
  return { ...result, ...found, summary: { ...result.summary, ...summarize(found) } };
}
