import type { ResolvedConfig } from "../config/resolve-config.js";
import type { SkillSource } from "../discovery/skill-source.js";
import type { MarkdownParser } from "../model/markdown.js";
import { findObstacle } from "../model/obstacle.js";
import { Skill } from "../model/skill.js";
import { addFindings } from "./suppression/apply-suppressions.js";
import { suppressionsOf } from "./suppression/suppressions.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";
import type { SkillOptions } from "./check-skill.js";
import { draftOf } from "./grade.js";
import { findingOf } from "./locate.js";
import { maskFor, reportedSecrets } from "../rules/masking.js";
import type { SkillResult } from "./result.js";
import { rulesAt, runRules } from "./run-rules.js";

/** A fault that an answer to a question reports. */
type JudgedFault = Pick<Draft, "rule" | "at" | "message"> & { readonly judge: string };

/** A skill loaded again after the run, which keeps no text, so that its questions can be answered. */
export interface ReopenedSkill {
  readonly skill: Skill;
  /** The passages of each question that applies, by its rule's id. */
  readonly questions: ReadonlyMap<string, readonly Place[]>;
  /** Replaces each secret with as many asterisks. */
  readonly mask: (text: string) => string;
  /**
   * Returns the result with a finding added for each fault. Severity, masking and suppression apply as for any finding.
   */
  readonly withFaults: (result: SkillResult, faults: readonly JudgedFault[]) => SkillResult;
}

export function reopenSkill(
  source: SkillSource,
  config: ResolvedConfig,
  parser: MarkdownParser,
  { ignoreSuppressions }: Pick<SkillOptions, "ignoreSuppressions"> = {},
): ReopenedSkill {
  const skill = new Skill(source, parser);
  // Ordinary rules run as well as questions, because a secret that one of them reports must be masked here too.
  const { drafts, questions } = runRules(skill, findObstacle(skill), config, ({ kind }) => kind !== "collection");
  const mask = maskFor(config.knownPacks, reportedSecrets(skill, drafts));

  function withFaults(result: SkillResult, faults: readonly JudgedFault[]): SkillResult {
    const findings = faults.flatMap(({ rule, at, message, judge }) => {
      const configured = rulesAt(config, skill, at.file).get(rule);
      if (!configured || configured.level === "off") return [];
      return { ...findingOf(skill, draftOf(configured, { messageId: "judged", at }, message), mask), judgedBy: judge };
    });
    if (findings.length === 0) return result;
    const failed = findings.map(({ rule }) => rule);
    let revised = result;
    for (const pack of config.packs) revised = { ...revised, ...pack.afterAnswers?.(revised, failed) };
    return addFindings(revised, findings, ignoreSuppressions ? [] : suppressionsOf(skill, config.knownPacks, mask));
  }

  return { skill, questions: new Map(questions.map(({ rule, places }) => [rule, places])), mask, withFaults };
}
