import type { Obstacle } from "../model/obstacle.js";
import type { Skill } from "../model/skill.js";
import type { SkillAdditions } from "./additions.js";
import type { Draft } from "./draft.js";
import type { Setting } from "./option.js";
import type { RuleSettings } from "./rule-settings.js";
import type { Rule, RunContext } from "./rule.js";

export type FieldForm = "string" | "comma-separated" | "boolean" | "list" | "mapping";

export interface FieldDeclaration {
  readonly forms: readonly FieldForm[];
  readonly description: string;
  /** The values that it may take, where they are few. */
  readonly values?: readonly string[];
}

export interface KnownFields {
  /** The fields that the active packs declare. If several declare the same field, all their forms are allowed. */
  readonly active: ReadonlyMap<string, FieldDeclaration>;
  /** Maps each field that only an inactive pack declares to that pack's name. */
  readonly inactive: ReadonlyMap<string, string>;
}

export interface FinishContext extends RunContext {
  readonly skill: Skill;
  readonly obstacle: Obstacle | undefined;
  /** What the rules of every pack found in this skill alone. A pack may annotate or raise a finding. */
  readonly findings: readonly Draft[];
  readonly withdraw: (finding: Draft) => void;
  /** What the packs before this one have added to the skill's result. */
  readonly added?: Partial<SkillAdditions>;
  /** Adds plain data to the skill's result, under a key that the pack has declared in `SkillAdditions`. */
  readonly add: <Key extends keyof SkillAdditions>(key: Key, value: SkillAdditions[Key]) => void;
}

export interface Pack<Name extends string = string, Rules extends Rule = Rule> {
  /** The prefix of its rules' ids. */
  readonly name: Name;
  /** Other names by which it can be chosen. */
  readonly aliases?: readonly string[];
  readonly summary?: string;
  readonly rules: readonly Rules[];
  /** The frontmatter fields that it knows. */
  readonly fields?: Readonly<Record<string, FieldDeclaration>>;
  /** The keys at the top of the config that it reads. */
  readonly settings?: readonly Setting[];
  /** Settings for other packs' rules, applied while this pack is active. The user's config overrides them. */
  readonly retune?: RuleSettings;
  /** The secrets in a piece of text. Reports mask them, even while the pack is not active. */
  readonly findSecrets?: (text: string) => readonly string[];
  /**
   * Lets the command share a large run among threads. Each thread loads its own copy of the pack and sees only some of
   * the skills, so set this only if the pack keeps no state from one skill to the next, other than through `collect`.
   */
  readonly threadSafe?: boolean;
  /** Whether its rules are skipped for a skill, such as one that is meant for another host. `finish` still runs. */
  skips?(skill: Skill): boolean;
  /** Runs for every skill after the rules, even for one that could not be read. */
  finish?(context: FinishContext): void;
  /** Runs when questions have been answered with "no", whose ids are `failed`. Returns the additions that it replaces. */
  afterAnswers?(added: Partial<SkillAdditions>, failed: readonly string[]): Partial<SkillAdditions>;
}

export function definePack<const Name extends string, Rules extends Rule>(pack: Pack<Name, Rules>): Pack<Name, Rules> {
  return pack;
}

export interface PackRule {
  /** `pack/name`. */
  readonly id: string;
  readonly pack: Pack;
  readonly rule: Rule;
}

export function rulesOf(packs: readonly Pack[]): PackRule[] {
  return packs.flatMap((pack) => pack.rules.map((rule) => ({ id: `${pack.name}/${rule.name}`, pack, rule })));
}
