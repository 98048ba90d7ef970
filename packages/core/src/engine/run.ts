import type { ResolvedConfig } from "../config/resolve-config.js";
import type { ConfiguredRule } from "../config/resolve-rules.js";
import { rulesOf } from "../rules/pack.js";
import type { Discovery } from "../discovery/discover.js";
import type { SkillSource } from "../discovery/skill-source.js";
import type { MarkdownParser } from "../model/markdown.js";
import { findObstacle } from "../model/obstacle.js";
import { Skill } from "../model/skill.js";
import { applySuppressions } from "./suppression/apply-suppressions.js";
import { checkCollections, type Contribution } from "./check-collections.js";
import { checkSkill, type CheckedSkill, type SkillOptions } from "./check-skill.js";
import type { Draft } from "../rules/draft.js";
import { ENGINE_RULES, notChecked } from "./engine-findings.js";
import { findingAtPath, findingOf, inReadingOrder } from "./locate.js";
import { maskFor } from "../rules/masking.js";
import { summarize, type RuleInfo, type RunResult, type SkillResult } from "./result.js";
import { kindsOf, rulesAt, runRules } from "./run-rules.js";
import { supersededBy } from "./supersede.js";

export interface RunOptions extends SkillOptions {
  readonly parser: MarkdownParser;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Checks one skill at a time and lets go of it, then runs the collection rules on what they kept. */
export function run(discovery: Discovery, config: ResolvedConfig, options: RunOptions): RunResult {
  let done = 0;
  return assemble(discovery, config, options, (source) => {
    const outcome = checkSkill(new Skill(source, options.parser), config, options);
    options.onProgress?.(++done, discovery.sources.length);
    return outcome;
  });
}

/** `run`, for a front end that has `checkSkill` called elsewhere, as on other threads. The result is the same. */
export function assemble(
  { sources, unread = [], neighbours = [] }: Discovery,
  config: ResolvedConfig,
  { parser }: Pick<RunOptions, "parser">,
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
    ...neighbours.map((source) => contributionOf(new Skill(source, parser), config)),
  ];
  const collections = checkCollections(contributions.sort(byPath), config);

  const skills = checked.map(({ source, ...outcome }) => {
    const drafts = collections.bySource.get(source);
    const result = drafts ? withCollectionFindings(new Skill(source, parser), outcome, drafts, config) : outcome.result;
    return applySuppressions(result, outcome.suppressions, (rule) => !didNotRun(rule, result, config));
  });
  const unreadFolders = unread.map(({ path, cause }) =>
    findingAtPath(path, notChecked({ file: "", start: 0, end: 0 }, "This folder", `it cannot be read (${cause})`)),
  );
  const found = { findings: inReadingOrder([...unreadFolders, ...collections.findings]), skills: skills.sort(byPath) };
  const rules = Object.fromEntries([...config.rulesFor().values()].map((rule) => [rule.id, infoOf(rule)]));
  return {
    summary: summarize(found),
    ...found,
    packs: config.packs.map(({ name }) => name),
    rules: { ...rules, ...ENGINE_RULES },
  };
}

/** Without a rule, whether any did not. An unknown rule has no excuse for its silence. */
function didNotRun(rule: string | undefined, { skippedRules, obstacle }: SkillResult, config: ResolvedConfig): boolean {
  if (rule === undefined) return obstacle !== undefined;
  const active = config.rulesFor().get(rule);
  // What a collection rule finds depends on which other skills are in the run.
  if (active) return skippedRules.includes(rule) || active.rule.kind !== "skill";
  return rulesOf(config.knownPacks).some(({ id }) => id === rule);
}

function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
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

function infoOf({ pack, rule, level }: ConfiguredRule): RuleInfo {
  const { kind, summary, why, help, source, covers = [], dimension = pack.name } = rule;
  const severity = level === "on" || level === "off" ? rule.severity : level;
  const question = rule.kind === "question" ? rule.question : undefined;
  return { kind, severity, summary, dimension, covers, appliesTo: kindsOf(rule), why, help, source, question };
}
