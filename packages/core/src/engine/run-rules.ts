import type { ResolvedConfig } from "../config/resolve-config.js";
import type { ConfiguredRule, RuleTable } from "../config/resolve-rules.js";
import { joinPath } from "../files/paths.js";
import { cachedView } from "../model/cached-view.js";
import { isMet, type Need, type Obstacle } from "../model/obstacle.js";
import type { Skill, SkillKind } from "../model/skill.js";
import type { Rule } from "../rules/rule.js";
import { placeOf, type Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";
import { draftOf, wordingOf } from "./grade.js";
import { ownCopyOf } from "./own-copy.js";
import { crashed } from "./engine-findings.js";

export interface RuleOutcomes {
  readonly drafts: Draft[];
  readonly questions: { readonly rule: string; readonly places: readonly Place[] }[];
  /** What each collection rule took from the skill, by the rule's id. */
  readonly facts: Map<string, unknown>;
  readonly skippedRules: string[];
}

const SKILLS_ONLY: readonly SkillKind[] = ["skill"];

export function kindsOf(rule: Rule): readonly SkillKind[] {
  return rule.kind === "plugin" ? [] : (rule.appliesTo ?? SKILLS_ONLY);
}

/** The rules as they are set for one of a skill's files. */
export function rulesAt(config: ResolvedConfig, skill: Skill, file: string = skill.main.path): RuleTable {
  return config.rulesFor(joinPath(skill.source.folder, file));
}

/** A rule, with what decides whether it runs. Rules differ in shape, which makes reading that from them slow. */
interface Step {
  readonly configured: ConfiguredRule;
  readonly needs: Need;
  readonly skips: ((skill: Skill) => boolean) | undefined;
}

const stepsOf = cachedView((table: RuleTable): Record<SkillKind, Step[]> => {
  const steps: Record<SkillKind, Step[]> = { skill: [], command: [] };
  for (const configured of table.values()) {
    const { rule, pack } = configured;
    if (rule.kind === "plugin") continue;
    const step = { configured, needs: rule.needs ?? "fields", skips: pack.skips?.bind(pack) };
    for (const kind of ["skill", "command"] as const) if (kindsOf(rule).includes(kind)) steps[kind].push(step);
  }
  return steps;
});

/** Runs the rules that `isWanted` selects on one skill. If a rule throws, that is reported and the others still run. */
export function runRules(
  skill: Skill,
  obstacle: Obstacle | undefined,
  config: ResolvedConfig,
  isWanted?: (rule: Rule) => boolean,
): RuleOutcomes {
  const outcomes: RuleOutcomes = { drafts: [], questions: [], facts: new Map(), skippedRules: [] };
  for (const { configured, needs, skips } of stepsOf(rulesAt(config, skill))[skill.kind]) {
    const { id, rule, level } = configured;
    if (isWanted && !isWanted(rule)) continue;
    if (level === "off" || !isMet(needs, obstacle)) {
      outcomes.skippedRules.push(id);
      continue;
    }
    try {
      if (skips?.(skill)) outcomes.skippedRules.push(id);
      else runRule(configured, skill, config, outcomes);
    } catch (error) {
      outcomes.drafts.push(crashed(configured, skill.at, error));
      outcomes.skippedRules.push(id);
    }
  }
  return outcomes;
}

function runRule(configured: ConfiguredRule, skill: Skill, config: ResolvedConfig, outcomes: RuleOutcomes): void {
  const { id, rule, options } = configured;
  const { knownFields, setting } = config;
  const context = { skill, options, knownFields, setting };
  if (rule.kind === "question") {
    const places = rule.passages(context).map(placeOf);
    if (places.length > 0) outcomes.questions.push({ rule: id, places });
  } else if (rule.kind === "collection") {
    const fact = rule.collect(context);
    if (fact !== undefined) outcomes.facts.set(id, ownCopyOf(fact));
  } else if (rule.kind === "skill") {
    const returned: unknown = rule.check({
      skill,
      options,
      knownFields,
      setting,
      report(messageId, where, ...[data, extras]) {
        const at = placeOf(where);
        assertInBounds(skill, at);
        const here = at.file === skill.main.path ? configured : (rulesAt(config, skill, at.file).get(id) ?? configured);
        const reported = { messageId, at, data, extras };
        if (here.level !== "off") outcomes.drafts.push(draftOf(here, reported, wordingOf(rule, reported)));
      },
    });
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new Error("its check is asynchronous, and must not be");
    }
  }
}

function assertInBounds(skill: Skill, { file, end }: Place): void {
  if (end > 0 && end > (skill.file(file)?.longestRead.passage.text.length ?? 0)) {
    throw new Error(`it reported at a place that is out of bounds in ${file}`);
  }
}
