import type { ResolvedConfig } from "../config/resolve-config.js";
import type { SkillSource } from "../discovery/skill-source.js";
import type { MarkdownParser } from "../model/markdown.js";
import { findObstacle } from "../model/obstacle.js";
import { Skill } from "../model/skill.js";
import { applySuppressions } from "./suppression/apply-suppressions.js";
import { suppressionsOf } from "./suppression/suppressions.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";
import { findingOf, inReadingOrder } from "./locate.js";
import { maskFor, reportedSecrets } from "../rules/masking.js";
import type { SkillResult } from "./result.js";
import { rulesAt, runRules } from "./run-rules.js";

/** A fault that an answer to a question reports. */
type JudgedFault = Pick<Draft, "rule" | "at" | "message"> & { readonly judge: string };

/** A skill that a run has let go of, opened again to have its questions answered. */
export interface ReopenedSkill {
  readonly skill: Skill;
  /** The passages of each question that applies, by its rule's id. */
  readonly questions: ReadonlyMap<string, readonly Place[]>;
  /** Replaces each secret with as many asterisks. */
  readonly mask: (text: string) => string;
  /** The result with a finding for each fault: graded, masked and suppressed like any other. It removes nothing. */
  readonly withFaults: (result: SkillResult, faults: readonly JudgedFault[]) => SkillResult;
}

export function reopenSkill(source: SkillSource, config: ResolvedConfig, parser: MarkdownParser): ReopenedSkill {
  const skill = new Skill(source, parser);
  // The other rules run too, since any of them may point out a secret.
  const { drafts, questions } = runRules(skill, findObstacle(skill), config, ({ kind }) => kind !== "collection");
  const mask = maskFor(config.knownPacks, reportedSecrets(skill, drafts));

  function withFaults(result: SkillResult, faults: readonly JudgedFault[]): SkillResult {
    const found = faults.flatMap(({ judge, ...fault }) => {
      const configured = rulesAt(config, skill, fault.at.file).get(fault.rule);
      if (!configured || configured.level === "off") return [];
      const { rule, level } = configured;
      const severity = level === "on" ? rule.severity : level;
      const draft = { ...fault, messageId: "judged", severity, help: rule.help ?? rule.summary };
      return { ...findingOf(skill, draft, mask), judgedBy: judge };
    });
    if (found.length === 0) return result;
    // The run has reported the comments that are unused.
    const comments = suppressionsOf(skill, () => [], mask);
    const added = applySuppressions({ ...result, findings: found, suppressed: [] }, comments, () => false);
    const suppressed = [...(result.suppressed ?? []), ...(added.suppressed ?? [])];
    const findings = inReadingOrder([...result.findings, ...added.findings], result.file);
    return { ...result, findings, ...(suppressed.length > 0 && { suppressed }) };
  }

  return { skill, questions: new Map(questions.map(({ rule, places }) => [rule, places])), mask, withFaults };
}
