import type { ResolvedConfig } from "../config/resolve-config.js";
import type { ConfiguredRule } from "../config/resolve-rules.js";
import { compareText } from "../lists.js";
import { rulesOf } from "../rules/pack.js";
import type { Discovery } from "../discovery/discover.js";
import type { SkillSource } from "../discovery/skill-source.js";
import type { MarkdownParser } from "../model/markdown.js";
import { findObstacle } from "../model/obstacle.js";
import { Skill } from "../model/skill.js";
import { addFindings, unusedSuppressions } from "./suppression/apply-suppressions.js";
import { checkCollections, type Contribution } from "./check-collections.js";
import type { CheckedSkill } from "./check-skill.js";
import { checkPlugins } from "./check-plugins.js";
import type { Draft } from "../rules/draft.js";
import { ENGINE_RULES, notChecked } from "./engine-findings.js";
import { severityOf } from "./grade.js";
import { findingAtPath, findingOf, inReadingOrder } from "./locate.js";
import { maskFor } from "../rules/masking.js";
import { summarize, type RuleInfo, type RunResult, type SkillResult } from "./result.js";
import { kindsOf, rulesAt, runRules } from "./run-rules.js";
import { supersededBy } from "./supersede.js";

/** The second half of a run: runs the collection and plugin rules, applies suppression comments, and builds the result. */
export function assemble(
  { sources, unread = [], neighbours = [], plugins = [] }: Discovery,
  config: ResolvedConfig,
  { parser }: { readonly parser: MarkdownParser },
  outcomeOf: (source: SkillSource) => CheckedSkill,
): RunResult {
  const checked = sources.map((source) => ({ ...outcomeOf(source), source }));

  const contributions: Contribution[] = [
    ...checked.map(({ source, facts, result: { path, name, kind, scope } }) => ({
      source,
      facts,
      path,
      name,
      kind,
      scope,
    })),
    ...(sources.length > 0 ? neighbours : []).map((source) => contributionOf(new Skill(source, parser), config)),
  ];
  const collections = checkCollections(contributions.sort(byPath), config);

  const skills = checked.map(({ source, ...outcome }) => {
    const drafts = collections.bySource.get(source);
    const result = drafts ? withCollectionFindings(new Skill(source, parser), outcome, drafts, config) : outcome.result;
    const unused = unusedSuppressions(outcome.suppressions, result.findings)
      .filter(({ rule }) => canReportUnused(rule, result, config))
      .map((suppression) => suppression.unused);
    return addFindings({ ...result, findings: [] }, [...result.findings, ...unused], outcome.suppressions);
  });
  const unreadFolders = unread.map(({ path, cause, isFile }) =>
    findingAtPath(
      path,
      notChecked({ file: "", start: 0, end: 0 }, isFile ? "This file" : "This folder", `it cannot be read (${cause})`),
    ),
  );
  const found = {
    findings: inReadingOrder([...unreadFolders, ...collections.findings, ...checkPlugins(plugins, config, parser)]),
    skills: skills.sort(byPath),
  };
  const rules = Object.fromEntries([...config.rulesFor().values()].map((rule) => [rule.id, infoOf(rule)]));
  return {
    summary: summarize(found),
    ...found,
    ...(plugins.length > 0 && { pluginFolders: plugins.map(({ tree, folder }) => tree.display(folder)).sort() }),
    packs: config.packs.map(({ name }) => name),
    rules: { ...rules, ...ENGINE_RULES },
  };
}

/** Whether a comment that silenced nothing in this run is really unused, rather than meant for a rule that did not run. */
function canReportUnused(
  rule: string | undefined,
  { skippedRules, obstacle }: SkillResult,
  config: ResolvedConfig,
): boolean {
  // A comment that names no rule may be meant for any of those that an obstacle stopped.
  if (rule === undefined) return obstacle === undefined;
  const active = config.rulesFor().get(rule);
  // A collection rule's findings depend on which other skills are checked, and a question's on its answer.
  if (active) return active.rule.kind === "skill" && !skippedRules.includes(rule);
  // A rule of an inactive pack may need the comment in another run. An id that no pack has is a mistake.
  return !rulesOf(config.knownPacks).some(({ id }) => id === rule);
}

function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return compareText(a.path, b.path);
}

function contributionOf(skill: Skill, config: ResolvedConfig): Contribution {
  const { facts } = runRules(skill, findObstacle(skill), config, ({ kind }) => kind === "collection");
  const { source, path, name, kind } = skill;
  return { source, facts, path, name, kind, scope: source.scope };
}

function withCollectionFindings(
  skill: Skill,
  { result, marks, secrets }: CheckedSkill,
  drafts: readonly Draft[],
  config: ResolvedConfig,
): SkillResult {
  const isSuperseded = supersededBy([...marks, ...drafts], rulesAt(config, skill));
  const mask = maskFor(config.knownPacks, secrets);
  const own = marks.flatMap((mark, index) => (isSuperseded(mark) ? [] : (result.findings[index] ?? [])));
  const added = drafts.filter((draft) => !isSuperseded(draft)).map((draft) => findingOf(skill, draft, mask));
  return { ...result, findings: inReadingOrder([...own, ...structuredClone(added)], result.file) };
}

function infoOf(configured: ConfiguredRule): RuleInfo {
  const { pack, rule } = configured;
  const { kind, summary, why, help, source, covers = [], dimension = pack.name } = rule;
  const severity = severityOf(configured);
  const question = rule.kind === "question" ? rule.question : undefined;
  return { kind, severity, summary, dimension, covers, appliesTo: kindsOf(rule), why, help, source, question };
}
