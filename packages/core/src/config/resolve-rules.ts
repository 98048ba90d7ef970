import picomatch from "picomatch/posix.js";
import { SkillcheckError } from "../errors.js";
import { ancestorsOf, relativePath } from "../files/paths.js";
import { rulesOf, type Pack, type PackRule } from "../rules/pack.js";
import type { Level, RuleSettings } from "../rules/rule-settings.js";
import type { Rule } from "../rules/rule.js";
import { unknownName } from "./config-shape.js";
import type { Override } from "./config.js";
import { optionValue } from "./option-values.js";

export interface ConfiguredRule extends PackRule {
  readonly level: Level;
  readonly options: Readonly<Record<string, unknown>>;
}

export type RuleTable = ReadonlyMap<string, ConfiguredRule>;

interface Layer {
  readonly applies: (path: string | undefined) => boolean;
  readonly changes: readonly Pick<ConfiguredRule, "id" | "level" | "options">[];
}

/**
 * Returns a function that gives the active rules with their settings for a path, or with no override applied if it gets
 * no path. Later settings win. All settings are validated now, even those that no path will match.
 */
export function resolveRules(
  packs: { readonly known: readonly Pack[]; readonly active: readonly Pack[] },
  settings: readonly Partial<Override>[],
  root: string,
): (path?: string) => RuleTable {
  const known = new Map(rulesOf(packs.known).map((entry) => [entry.id, entry.rule]));
  // A pack may retune a pack that is not installed.
  const retunes = packs.active.map(({ retune = {} }) => ({
    rules: Object.fromEntries(Object.entries(retune).filter(([id]) => known.has(id))),
  }));
  const layers = [...retunes, ...settings].map(({ files, rules = {} }: Partial<Override>): Layer => ({
    applies: files === undefined ? () => true : matcher(files, root),
    changes: changesOf(rules, known),
  }));

  const tables = new Map<string, RuleTable>();
  return (path) => {
    const key = layers.map((layer) => Number(layer.applies(path))).join("");
    const table =
      tables.get(key) ??
      tableOf(
        packs.active,
        layers.filter((_, index) => key[index] === "1"),
      );
    tables.set(key, table);
    return table;
  };
}

function matcher(files: string | readonly string[], root: string): Layer["applies"] {
  const globs = [files].flat().map((glob) => glob.replace(/\/$/, ""));
  const compile = (chosen: string[]): ((path: string) => boolean) => {
    const matches = picomatch(chosen, { dot: true });
    return (path) => ancestorsOf(path).some((ancestor) => matches(relativePath(root, ancestor) || "."));
  };
  const isIncluded = compile(globs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = compile(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => path !== undefined && isIncluded(path) && !isExcluded(path);
}

function changesOf(settings: RuleSettings, known: ReadonlyMap<string, Rule>): Layer["changes"] {
  return Object.entries(settings).flatMap(([id, setting]) => {
    const rule = known.get(id);
    if (!rule) throw unknownRule(id, [...known.keys()]);
    if (setting === undefined) return [];
    const [level, given = {}] = typeof setting === "string" ? [setting] : setting;
    const options = Object.entries(given).map(([name, value]): [string, unknown] => {
      const declared = rule.options?.[name];
      if (declared) return [name, optionValue(`The option "${name}" of ${id}`, declared, value)];
      if (!rule.options) throw new SkillcheckError(`Unknown option "${name}": ${id} has no options.`);
      throw unknownName(`option of ${id}:`, name, Object.keys(rule.options));
    });
    return [{ id, level, options: Object.fromEntries(options) }];
  });
}

export function unknownRule(id: string, knownIds: readonly string[]): SkillcheckError {
  const sameName = knownIds.filter((known) => known.split("/")[1] === id.split("/").at(-1));
  return unknownName("rule", id, sameName.length > 0 ? sameName : knownIds);
}

function tableOf(packs: readonly Pack[], layers: readonly Layer[]): RuleTable {
  const table = new Map<string, ConfiguredRule>();
  for (const entry of rulesOf(packs)) {
    const defaults = Object.entries(entry.rule.options ?? {}).map(
      ([name, declared]) => [name, declared.default] as const,
    );
    table.set(entry.id, { ...entry, level: "on", options: Object.fromEntries(defaults) });
  }
  for (const { id, level, options } of layers.flatMap(({ changes }) => changes)) {
    const earlier = table.get(id);
    if (earlier) table.set(id, { ...earlier, level, options: { ...earlier.options, ...options } });
  }
  return table;
}
