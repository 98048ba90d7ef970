import { SkillcheckError } from "../errors.js";
import { cachedView } from "../model/cached-view.js";
import type { Setting } from "../rules/option.js";
import type { Pack } from "../rules/pack.js";
import type { RunContext } from "../rules/rule.js";
import { assertConfigShape, CONFIG_KEYS, unknownName } from "./config-shape.js";
import type { Config } from "./config.js";
import { optionValue } from "./option-values.js";
import { knownFieldsOf, resolvePacks, type Catalog } from "./resolve-packs.js";
import { resolveRules, type ConfiguredRule, type RuleTable } from "./resolve-rules.js";

export interface ResolveOptions {
  readonly catalog?: Catalog;
  /** Packs to run in place of the configured ones. */
  readonly only?: readonly string[] | undefined;
  /** The folder that the config's patterns are relative to, as a path in the skills' tree. */
  readonly root?: string;
}

/** A config that has been checked, with everything that it extends folded in. */
export interface ResolvedConfig extends RunContext {
  readonly packs: readonly Pack[];
  /** The active packs and those that could be chosen. */
  readonly knownPacks: readonly Pack[];
  readonly root: string;
  readonly ignore: readonly string[];
  /** The config files that it was loaded from, if any. */
  readonly files?: readonly string[];
  readonly rulesFor: (path?: string) => RuleTable;
}

/** Throws a `SkillcheckError` that names what is wrong with the config, and the nearest name where one is unknown. */
export function resolveConfig(config: Config, options: ResolveOptions = {}): ResolvedConfig {
  const { catalog = { packs: [], defaults: [] }, only, root = "/" } = options;
  const layers = flatten(config);
  const configured = layers.some(({ packs }) => packs) ? layers.flatMap(({ packs = [] }) => packs) : undefined;
  const packs = resolvePacks(configured, catalog, only);
  const settings = resolveSettings(
    layers,
    [catalog, ...packs.known].flatMap(({ settings = [] }) => settings),
  );
  return {
    packs: packs.active,
    knownPacks: packs.known,
    root,
    ignore: layers.flatMap(({ ignore = [] }) => ignore),
    rulesFor: resolveRules(
      packs,
      layers.flatMap(({ rules, overrides = [] }) => [{ rules }, ...overrides]),
      root,
    ),
    knownFields: knownFieldsOf(packs.known, packs.active),
    setting: <T>({ key, default: fallback }: Setting<T>): T =>
      settings.has(key) ? (settings.get(key) as T) : fallback,
  };
}

/** The config with only some of its rules, whatever the path. */
export function withRules(config: ResolvedConfig, isWanted: (rule: ConfiguredRule) => boolean): ResolvedConfig {
  const narrow = cachedView((table: RuleTable) => new Map([...table].filter(([, rule]) => isWanted(rule))));
  return { ...config, rulesFor: (path) => narrow(config.rulesFor(path)) };
}

/** Lists the configs that `config` extends, followed by `config` itself. */
function flatten(config: unknown): Config[] {
  if (typeof config === "string") {
    throw new SkillcheckError(`Only a config file can extend a path ("${config}"). Import that config and extend it.`);
  }
  assertConfigShape(config);
  return [...[config.extends ?? []].flat().flatMap(flatten), config];
}

function resolveSettings(layers: readonly Config[], settings: readonly Setting[]): Map<string, unknown> {
  const declared = new Map(settings.map((setting) => [setting.key, setting]));
  const given = new Map<Setting, unknown>();
  for (const [key, value] of layers.flatMap((layer): [string, unknown][] => Object.entries(layer))) {
    if (CONFIG_KEYS.includes(key) || value === undefined) continue;
    const setting = declared.get(key);
    if (!setting) throw unknownName("setting", key, [...CONFIG_KEYS, ...declared.keys()]);
    const earlier = given.get(setting);
    given.set(setting, isPlainObject(earlier) && isPlainObject(value) ? { ...earlier, ...value } : value);
  }
  return new Map([...given].map(([setting, value]) => [setting.key, optionValue(`"${setting.key}"`, setting, value)]));
}

function isPlainObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
