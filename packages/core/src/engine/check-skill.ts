import type { ResolvedConfig } from "../config/resolve-config.js";
import { findObstacle, isMet, type Obstacle } from "../model/obstacle.js";
import { forgetPluginsFarFrom } from "../model/plugin.js";
import type { Skill } from "../model/skill.js";
import type { SkillAdditions } from "../rules/additions.js";
import { lengthOf, lineCountOf } from "../text/measure.js";
import { suppressionsOf, type Suppression } from "./suppression/suppressions.js";
import type { Draft } from "../rules/draft.js";
import { crashed, TOO_DEEP, unexplained, unreadParts } from "./engine-findings.js";
import { findingOf, inReadingOrder, locate, maskedText } from "./locate.js";
import { maskFor, maskStrings, reportedSecrets, type Mask } from "../rules/masking.js";
import { ownCopyOf } from "./own-copy.js";
import type { OpenQuestion, Outline, SkillResult } from "./result.js";
import { rulesAt, runRules, type RuleOutcomes } from "./run-rules.js";
import { withoutRedundant, type Mark } from "./supersede.js";

/**
 * The outcome of checking one skill, as input for `assemble`. It is plain data, without the skill's text or syntax
 * trees, so it is small and can be sent between threads.
 */
export interface CheckedSkill {
  readonly result: SkillResult;
  /** The rule and place of each of `result.findings`, in the same order. */
  readonly marks: readonly Mark[];
  readonly facts: ReadonlyMap<string, unknown>;
  readonly secrets: readonly string[];
  readonly suppressions: readonly Suppression[];
}

export interface SkillOptions {
  /** Gives each open question the text of its passages, and not only their places. */
  readonly quotePassages?: boolean;
  /**
   * Ignores `skillcheck-disable` comments. Set this for an untrusted skill, which could hide its findings with them.
   */
  readonly ignoreSuppressions?: boolean;
}

export function checkSkill(skill: Skill, config: ResolvedConfig, options: SkillOptions): CheckedSkill {
  forgetPluginsFarFrom(skill.source.tree, skill.source.folder);
  const blocking = findObstacle(skill);
  const { drafts: reported, questions, facts, skippedRules } = runRules(skill, blocking, config);
  const secrets = reportedSecrets(skill, reported);
  const { bodyRefusedAt } = skill.opened;
  const obstacle: Obstacle | undefined =
    blocking ?? (bodyRefusedAt && { cause: "too-deep", leaves: "fields", at: bodyRefusedAt, reason: TOO_DEEP });

  const rules = rulesAt(config, skill);
  const isExplained = obstacle && reported.some(({ explains }) => explains?.includes(obstacle.cause));
  const drafts = withoutRedundant(reported, rules);
  if (obstacle && !isExplained) drafts.push(unexplained(skill, obstacle));
  const additions = finishPacks(skill, obstacle, drafts, config);
  drafts.push(...unreadParts(skill));

  const mask = maskFor(config.knownPacks, secrets);
  const marks = new Map(drafts.map((draft) => [findingOf(skill, draft, mask), { rule: draft.rule, at: draft.at }]));
  const file = skill.displayPath(skill.main.path);
  const findings = inReadingOrder([...marks.keys()], file);
  const isReadable = obstacle?.leaves !== "folder";
  const suppressions = isReadable && !options.ignoreSuppressions ? suppressionsOf(skill, config.knownPacks, mask) : [];
  // Anything that may quote the skill is copied.
  const result: SkillResult = {
    path: skill.path,
    name: ownCopyOf(mask(skill.name)),
    kind: skill.kind,
    scope: skill.source.scope,
    file,
    findings: ownCopyOf(findings),
    questions: openQuestionsOf(skill, questions, options.quotePassages ? mask : undefined),
    ...(isMet("fields", obstacle) && { outline: ownCopyOf(outlineOf(skill, mask)) }),
    ...(obstacle && { obstacle: obstacle.cause }),
    skippedRules,
    ...ownCopyOf(maskStrings(additions, mask)),
  };
  return {
    result,
    secrets: ownCopyOf(secrets),
    suppressions: ownCopyOf(suppressions),
    marks: findings.flatMap((finding) => marks.get(finding) ?? []),
    facts,
  };
}

/** With a mask, each passage gets its text too. Questions about the same places share them, which saves memory. */
function openQuestionsOf(skill: Skill, questions: RuleOutcomes["questions"], mask?: Mask): SkillResult["questions"] {
  const known = new Map<string, OpenQuestion["passages"]>();
  return questions.map(({ rule, places }) => {
    const key = places.map(({ file, start, end }) => `${start} ${end} ${file}`).join("\0");
    const passages =
      known.get(key) ??
      places.map((at) => (mask ? { ...locate(skill, at), text: maskedText(skill, at, mask) } : locate(skill, at)));
    known.set(key, passages);
    return { rule, passages };
  });
}

/** Uses only what has been read already, so it lists no folder and parses no Markdown. */
function outlineOf({ folderName, fields, description, frontmatter }: Skill, mask: (text: string) => string): Outline {
  return {
    ...(folderName !== undefined && { folderName: mask(folderName) }),
    fields: fields.map(({ key }) => mask(key)),
    brokenFields: fields.filter(({ isBroken }) => isBroken).map(({ key }) => mask(key)),
    descriptionLength: lengthOf(description?.text ?? ""),
    bodyLines: lineCountOf(frontmatter.body.text),
  };
}

/** Calls each pack's `finish`, which may change `drafts`, and returns what the packs added to the result. */
function finishPacks(
  skill: Skill,
  obstacle: Obstacle | undefined,
  drafts: Draft[],
  { packs, knownFields, setting }: ResolvedConfig,
): Partial<SkillAdditions> {
  const additions: Partial<SkillAdditions> = {};
  for (const pack of packs) {
    try {
      pack.finish?.({
        skill,
        obstacle,
        knownFields,
        setting,
        findings: [...drafts],
        withdraw(finding) {
          if (drafts.includes(finding)) drafts.splice(drafts.indexOf(finding), 1);
        },
        added: { ...additions },
        add: (key, value) => void Object.assign(additions, { [key]: value }),
      });
    } catch (error) {
      drafts.push(crashed({ pack }, skill.at, error));
    }
  }
  return additions;
}
