import type { Scope } from "../discovery/skill-source.js";
import type { Need } from "../model/obstacle.js";
import type { Marketplace, Plugin } from "../model/plugin.js";
import type { Skill, SkillKind } from "../model/skill.js";
import type { Place, Placed } from "../text/passage.js";
import type { FindingAdditions } from "./additions.js";
import type { Cause } from "./cause.js";
import type { Examples } from "./example.js";
import type { Fix } from "./fix.js";
import type { Options, OptionValues, Setting } from "./option.js";
import type { KnownFields } from "./pack.js";

export type Severity = "error" | "warning" | "suggestion";

/** The most severe first. */
export const SEVERITIES: readonly Severity[] = ["error", "warning", "suggestion"];

/** A finding's text: the message alone, or the message with its own help and severity. */
export type Wording = string | { readonly message: string; readonly help?: string; readonly severity?: Severity };
export type Messages = Readonly<Record<string, (data: never) => Wording>>;

export interface ReportExtras extends Partial<FindingAdditions> {
  readonly fix?: Fix | undefined;
  /** For a size limit, the measured value. A baseline uses it to notice growth. */
  readonly figure?: number;
  /** The criteria that this finding fails. By default, all that its rule covers. */
  readonly covers?: readonly string[];
  /** The text by which a baseline knows the finding, in the same file. By default, the text that it marks. */
  readonly identifiedBy?: Place | undefined;
  /** The place holds a secret, which no report may show. */
  readonly isSecret?: boolean;
}

type DataAndExtras<Message> = Message extends () => Wording
  ? [data?: Readonly<Record<string, never>>, extras?: ReportExtras]
  : Message extends (data: infer Data) => Wording
    ? [data: Data, extras?: ReportExtras]
    : never;

export type Report<Said extends Messages, Where> = <Id extends keyof Said & string>(
  message: Id,
  where: Where,
  ...rest: DataAndExtras<Said[Id]>
) => void;

/** What every rule and pack can know about the run. */
export interface RunContext {
  /** The frontmatter fields that packs declare. */
  readonly knownFields: KnownFields;
  readonly setting: <T>(setting: Setting<T>) => T;
}

export interface SkillContext<Declared extends Options = Options> extends RunContext {
  readonly skill: Skill;
  readonly options: OptionValues<Declared>;
}

export interface RuleContext<Said extends Messages, Declared extends Options> extends SkillContext<Declared> {
  readonly report: Report<Said, Placed>;
}

/** A skill in a collection. `fact` is what the rule's `collect` returned for it. */
export interface Member<Fact> {
  readonly path: string;
  readonly name: string;
  readonly kind: SkillKind;
  readonly scope: Scope;
  readonly fact: Fact;
}

/** The skills of one plugin, or else of one parent folder. */
export interface Collection<Fact> {
  readonly path: string;
  readonly members: readonly Member<Fact>[];
}

export interface CollectionContext<Said extends Messages, Declared extends Options, Fact> extends RunContext {
  readonly collection: Collection<Fact>;
  /** Every collection of the run, this one included. */
  readonly collections: readonly Collection<Fact>[];
  readonly options: OptionValues<Declared>;
  /** Reports at a place in one member, or on the collection as a whole. */
  readonly report: Report<Said, { readonly member: Member<Fact>; readonly at: Placed } | Collection<Fact>>;
}

export interface PluginRuleContext<Said extends Messages, Declared extends Options> extends RunContext {
  readonly options: OptionValues<Declared>;
  /** Reports at a place in any file that a plugin or a marketplace has given. */
  readonly report: Report<Said, Placed>;
}

export interface RuleDescription<Name extends string = string, Declared extends Options = Options> {
  /** In kebab case, naming the fault. The pack supplies the prefix. */
  readonly name: Name;
  readonly severity: Severity;
  /** One sentence that describes a skill which passes, such as "Every skill names its owner." */
  readonly summary: string;
  /** Why the fault matters. */
  readonly why?: string;
  /** How to mend it, in one line. A message may give its own. */
  readonly help?: string;
  /** Where the rule comes from: a specification, a vendor's docs, a measurement or a house style. */
  readonly source?: string;
  /** The ids of the criteria that it checks, such as "R1.2". */
  readonly covers?: readonly string[];
  /** The heading that reports group it under. By default its pack's name. */
  readonly dimension?: string;
  /** By default, skills and not commands. */
  readonly appliesTo?: readonly SkillKind[];
  /**
   * How much of the skill must be readable; by default `fields`. Otherwise the rule is skipped, so that an unreadable
   * file gives one finding and not many.
   */
  readonly needs?: Need;
  /**
   * The causes that this rule reports. The engine and other packs then add to its finding instead of reporting the same
   * fault again.
   */
  readonly explains?: readonly Cause[];
  /** The ids of more general rules. Where one reports at the same place as this rule, its finding is dropped. */
  readonly supersedes?: readonly string[];
  /** The kinds of fix that it offers. */
  readonly fixes?: readonly Fix["safety"][];
  readonly options?: Declared;
  readonly examples?: Examples<OptionValues<NoInfer<Declared>>>;
}

export interface SkillRuleDefinition<
  Name extends string,
  Said extends Messages,
  Declared extends Options,
> extends RuleDescription<Name, Declared> {
  readonly messages: Said;
  check(context: RuleContext<Said, Declared>): void;
}

export interface CollectionRuleDefinition<
  Name extends string,
  Said extends Messages,
  Declared extends Options,
  Fact,
> extends RuleDescription<Name, Declared> {
  readonly messages: Said;
  /** Takes from one skill the plain data that `check` needs. Returning nothing leaves the skill out. */
  collect(context: SkillContext<Declared>): Fact | undefined;
  check(context: CollectionContext<Said, Declared, Fact>): void;
}

export interface PluginRuleDefinition<
  Name extends string,
  Said extends Messages,
  Declared extends Options,
> extends RuleDescription<Name, Declared> {
  readonly messages: Said;
  checkPlugin?(context: PluginRuleContext<Said, Declared> & { readonly plugin: Plugin }): void;
  checkMarketplace?(context: PluginRuleContext<Said, Declared> & { readonly marketplace: Marketplace }): void;
}

export interface QuestionDefinition<Name extends string, Declared extends Options> extends RuleDescription<
  Name,
  Declared
> {
  /** Worded so that "yes" means that the skill is fine. */
  readonly question: string;
  /** The passages to judge. Where there are none, the question does not apply. */
  passages(context: SkillContext<Declared>): readonly Placed[];
}

/** A rule's messages with their data types erased, which is how the engine sees them. */
type AnyMessages = Readonly<Record<string, (data: unknown) => Wording>>;

type Erased<Definition, Kind> = Omit<Definition, "options"> & { readonly kind: Kind };

export type SkillRule = Erased<SkillRuleDefinition<string, AnyMessages, Options>, "skill">;
export type CollectionRule = Erased<CollectionRuleDefinition<string, AnyMessages, Options, unknown>, "collection">;
export type PluginRule = Erased<PluginRuleDefinition<string, AnyMessages, Options>, "plugin">;
export type QuestionRule = Erased<QuestionDefinition<string, Options>, "question">;

/** A defined rule. Its name and options stay in its type, so that a config can be checked against them. */
export type Rule<Name extends string = string, Declared extends Options = Options> = (
  | SkillRule
  | CollectionRule
  | PluginRule
  | QuestionRule
) & { readonly name: Name; readonly options?: Declared };

type NoOptions = Record<never, never>;
/**
 * Blocks inference as `NoInfer` does. `NoInfer` itself would stay in the returned type and hide the options from a
 * config.
 */
type Settled<T> = [T][T extends unknown ? 0 : never];

/** A rule that sees one skill at a time. */
export function defineRule<const Name extends string, Said extends Messages, Declared extends Options = NoOptions>(
  definition: SkillRuleDefinition<Name, Said, Declared>,
): Rule<Name, Settled<Declared>> {
  return { ...definition, kind: "skill" } as unknown as Rule<Name, Settled<Declared>>;
}

/** A rule that compares the skills of a collection. */
export function defineCollectionRule<
  const Name extends string,
  Said extends Messages,
  Fact,
  Declared extends Options = NoOptions,
>(definition: CollectionRuleDefinition<Name, Said, Declared, Fact>): Rule<Name, Settled<Declared>> {
  return { ...definition, kind: "collection" } as unknown as Rule<Name, Settled<Declared>>;
}

/** A rule that sees one plugin or one marketplace at a time. Its findings belong to no skill. */
export function definePluginRule<
  const Name extends string,
  Said extends Messages,
  Declared extends Options = NoOptions,
>(definition: PluginRuleDefinition<Name, Said, Declared>): Rule<Name, Settled<Declared>> {
  return { ...definition, kind: "plugin" } as unknown as Rule<Name, Settled<Declared>>;
}

/** A criterion that needs judgement. It is open for review until answered; `severity` is that of a "no". */
export function defineQuestion<const Name extends string, Declared extends Options = NoOptions>(
  definition: QuestionDefinition<Name, Declared>,
): Rule<Name, Settled<Declared>> {
  return { ...definition, kind: "question" } as unknown as Rule<Name, Settled<Declared>>;
}
