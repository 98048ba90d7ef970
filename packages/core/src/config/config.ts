import type { Options, OptionValues } from "../rules/option.js";
import type { Pack } from "../rules/pack.js";
import type { RuleSetting, RuleSettings } from "../rules/rule-settings.js";
import type { Rule } from "../rules/rule.js";

/** The keys that packs read at the top of a config. A pack adds its own by augmenting this interface. */
export interface ConfigSettings {}

export interface Override<Rules = RuleSettings> {
  /** Globs, relative to the config's folder. One that matches a folder matches all that is in it. */
  readonly files: string | readonly string[];
  readonly rules: Rules;
}

export interface Config extends Partial<ConfigSettings> {
  /** Configs to build on: the objects, or in a config file their paths. */
  readonly extends?: Config | string | readonly (Config | string)[];
  readonly packs?: readonly (Pack | string)[];
  readonly rules?: RuleSettings;
  readonly overrides?: readonly Override[];
  /** Patterns as in `.gitignore`, relative to the config's folder. */
  readonly ignore?: readonly string[];
}

type ValuesOf<Declared extends Options> = keyof Declared extends never
  ? Readonly<Record<string, never>>
  : OptionValues<Declared>;

type IdsAndValues<Of> =
  Of extends Pack<infer Prefix, infer Rules>
    ? Rules extends Rule
      ? { readonly id: `${Prefix}/${Rules["name"]}`; readonly values: ValuesOf<NonNullable<Rules["options"]>> }
      : never
    : never;

/** The `rules` that a config can set for these packs. */
export type RuleSettingsOf<Packs> = {
  readonly [Each in IdsAndValues<Packs> as Each["id"]]?: RuleSetting<Each["values"]>;
};

declare const knownPacks: unique symbol;

/** A config whose type carries its packs, so that a config which extends it can be checked against them. */
export type DefinedConfig<Packs = never> = Config & { readonly [knownPacks]?: Packs };

export interface TypedConfig<BuiltIn, Own extends Pack | string, Inherited> extends Partial<ConfigSettings> {
  readonly extends?: DefinedConfig<Inherited> | string | readonly (DefinedConfig<Inherited> | string)[];
  readonly packs?: readonly Own[];
  readonly rules?: NoInfer<RuleSettingsOf<BuiltIn | Own | Inherited>>;
  readonly overrides?: readonly Override<NoInfer<RuleSettingsOf<BuiltIn | Own | Inherited>>>[];
  readonly ignore?: readonly string[];
}

/** The type of `defineConfig` for a set of built-in packs. */
export type DefineConfig<BuiltIn = never> = <Own extends Pack | string = never, Inherited = never>(
  config: TypedConfig<BuiltIn, Own, Inherited>,
) => DefinedConfig<Exclude<Own, string> | Inherited>;

/** Has the compiler check a config's rule ids and options against its packs. */
export const defineConfig: DefineConfig = (config) => config as DefinedConfig;
