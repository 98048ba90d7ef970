import {
  ownLoaderOf,
  plural,
  shownFileOf,
  Skill,
  summarize,
  type Finding,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { treePath } from "@skillcheck/node";
import { requiredHosts } from "@skillcheck/pack-portability";
import type { ReviewContext } from "@skillcheck/review";
import { tell } from "../output.js";
import { searchRootsOf, type Request } from "./request.js";

const NAME_FORMAT = "spec/name-format";
const NAME_RULES = [NAME_FORMAT, "spec/name-folder-mismatch"];

/**
 * An application that loads its own skills may use the name as a title, or as an id such as `owner/repo@skill`. That is
 * lowered here and not by the rules, since the skill is still invalid to whoever validates or packages it.
 */
export function withOwnNamesLowered(result: RunResult, request: Request, context: ReviewContext): RunResult {
  const { discovery, config, parser } = context;
  if (config.setting(requiredHosts).length > 0) return result;
  const named = searchRootsOf(request).map((path) => treePath(path));
  const sources = new Map(discovery.sources.map((source) => [shownFileOf(source), source]));
  let count = 0;

  function hasOwnName({ path, file, findings }: SkillResult): boolean {
    const source = sources.get(file);
    if (!source || !findings.some(({ rule }) => rule === NAME_FORMAT)) return false;
    if (named.includes(treePath(path)) || named.includes(treePath(file))) return false;
    return ownLoaderOf(new Skill(source, parser)) !== undefined;
  }

  function lower(finding: Finding): Finding {
    const { rule, severity, file } = finding;
    if (severity === "suggestion" || !NAME_RULES.includes(rule)) return finding;
    if (config.rulesFor(treePath(file)).get(rule)?.level !== "on") return finding;
    count += 1;
    return { ...finding, severity: "suggestion" };
  }

  const skills = result.skills.map((each) =>
    hasOwnName(each) ? { ...each, findings: each.findings.map(lower) } : each,
  );
  if (count === 0) return result;
  tell(
    `Lowered ${plural(count, "finding")} on the names of skills that their own application loads to suggestions. Name such a skill, or a --host, to check it in full.`,
  );
  return { ...result, skills, summary: { ...result.summary, ...summarize({ ...result, skills }) } };
}
