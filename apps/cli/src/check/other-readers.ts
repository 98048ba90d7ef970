// Skills that an application or another skill reads, so that what hosts want of their frontmatter matters less.
import {
  ancestorsOf,
  cachedView,
  ownLoaderOf,
  parentOf,
  plural,
  relativePath,
  shownFileOf,
  Skill,
  summarize,
  type Finding,
  type RunResult,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import { treePath } from "@skillcheck/node";
import { requiredHosts } from "@skillcheck/pack-portability";
import type { ReviewContext } from "@skillcheck/review";
import { tell } from "../output.js";
import { searchRootsOf, type Request } from "./request.js";

const NAME_FORMAT = "spec/name-format";
/** An application may use the name as a title, or as an id such as `owner/repo@skill`. */
const OF_OWN_NAMES = [NAME_FORMAT, "spec/name-folder-mismatch"];
/** A chapter is opened by its path, and is never listed or chosen. */
const OF_CHAPTERS = [
  ...OF_OWN_NAMES,
  "spec/skill-file-name",
  "spec/frontmatter-missing",
  "spec/unknown-field",
  "claude-code/ignored-field",
  "best-practices/description-no-trigger",
  "best-practices/description-no-action",
];

/** This is done here and not by the rules, since the skill is still invalid to whoever validates or packages it. */
export function withOtherReadersLowered(result: RunResult, request: Request, context: ReviewContext): RunResult {
  const { discovery, config, parser } = context;
  if (config.setting(requiredHosts).length > 0) return result;
  const named = searchRootsOf(request).map((path) => treePath(path));
  const sources = new Map(discovery.sources.map((source) => [shownFileOf(source), source]));
  const skillFolders = new Map(discovery.sources.map((source) => [source.folder, source]));
  // Many chapters ask about the same outer skill.
  const textOf = cachedView((source: SkillSource) => new Skill(source, parser).main.text);
  let count = 0;

  /** Whether a skill around this one points to its file. What lies in a `skills` folder is for hosts all the same. */
  function isChapter({ folder, fileName }: SkillSource): boolean {
    return ancestorsOf(parentOf(folder)).some((above) => {
      const outer = skillFolders.get(above);
      const inside = `${relativePath(above, folder)}/${fileName}`;
      return outer && !/(?:^|\/)skills\//.test(inside) && textOf(outer).includes(inside);
    });
  }

  function rulesToLower({ path, file, findings }: SkillResult): readonly string[] {
    const source = sources.get(file);
    if (!source || named.includes(treePath(path)) || named.includes(treePath(file))) return [];
    if (findings.some(({ rule }) => OF_CHAPTERS.includes(rule)) && isChapter(source)) return OF_CHAPTERS;
    const isMisnamed = findings.some(({ rule }) => rule === NAME_FORMAT);
    return isMisnamed && ownLoaderOf(new Skill(source, parser)) !== undefined ? OF_OWN_NAMES : [];
  }

  function lower(finding: Finding, rules: readonly string[]): Finding {
    const { rule, severity, file } = finding;
    if (severity === "suggestion" || !rules.includes(rule)) return finding;
    if (config.rulesFor(treePath(file)).get(rule)?.level !== "on") return finding;
    count += 1;
    return { ...finding, severity: "suggestion" };
  }

  const skills = result.skills.map((skill) => {
    const rules = rulesToLower(skill);
    return rules.length === 0 ? skill : { ...skill, findings: skill.findings.map((each) => lower(each, rules)) };
  });
  if (count === 0) return result;
  tell(
    `Lowered ${plural(count, "finding")} on the frontmatter of skills that their own application or an outer skill reads to suggestions. Name such a skill, or a --host, to check it in full.`,
  );
  return { ...result, skills, summary: { ...result.summary, ...summarize({ ...result, skills }) } };
}
