import { SkillcheckError } from "../errors.js";
import type { Setting } from "../rules/option.js";
import type { FieldDeclaration, KnownFields, Pack } from "../rules/pack.js";
import { listed, nearMiss } from "../text/phrasing.js";

/** The packs that a config can choose by name. */
export interface Catalog {
  readonly packs: readonly Pack[];
  /** The names of those that run when none is chosen. */
  readonly defaults: readonly string[];
  /** Keys at the top of the config that belong to no pack. */
  readonly settings?: readonly Setting[];
}

const namesOf = (pack: Pack): string[] => [pack.name, ...(pack.aliases ?? [])];

/** `only` replaces the configured packs, and may name one that the config defines. */
export function resolvePacks(
  configured: readonly (Pack | string)[] | undefined,
  catalog: Catalog,
  only: readonly string[] | undefined,
): { known: Pack[]; active: Pack[] } {
  const own = new Set(configured?.filter((entry) => typeof entry !== "string"));
  const byName = new Map<string, Pack>();
  for (const pack of own) {
    // The same file, loaded twice through `extends`, gives equal packs that are not the same object.
    const isClash = byName.has(pack.name) && ruleNames(byName.get(pack.name)).join() !== ruleNames(pack).join();
    if (isClash || pack.name === "skillcheck") throw new SkillcheckError(`Two packs are named "${pack.name}".`);
    const repeated = ruleNames(pack).find((name, index, names) => names.indexOf(name) !== index);
    if (repeated !== undefined) throw new SkillcheckError(`Two rules are named "${pack.name}/${repeated}".`);
    byName.set(pack.name, pack);
  }
  // A config's own pack replaces a built-in one of the same name. It may be a second copy of the same package.
  const known = [...new Map([...catalog.packs.map((pack) => [pack.name, pack] as const), ...byName]).values()];

  function find(entry: Pack | string): Pack {
    const name = typeof entry === "string" ? entry : entry.name;
    const pack = known.find((candidate) => namesOf(candidate).includes(name));
    if (!pack) throw unknownPack(name, known);
    return pack;
  }
  const chosen = configured?.map(find);
  const active = new Set(only?.map(find) ?? chosen ?? catalog.defaults.map(find));
  if (active.size === 0) throw new SkillcheckError("No pack is chosen, so nothing would be checked.");
  return { known, active: known.filter((pack) => active.has(pack)) };
}

function unknownPack(name: string, known: readonly Pack[]): SkillcheckError {
  const meant = nearMiss(name, known.flatMap(namesOf));
  if (meant !== undefined) return new SkillcheckError(`Unknown pack "${name}". Did you mean "${meant}"?`);
  const choices = known.length > 0 ? ` The packs are ${listed(known.map((pack) => pack.name))}.` : "";
  return new SkillcheckError(
    `Unknown pack "${name}".${choices} To run an installed pack or your own, import it in skillcheck.config.ts and add it there, without quotes: packs: ["spec", myPack].`,
  );
}

function ruleNames(pack: Pack | undefined): string[] {
  return pack?.rules.map(({ name }) => name) ?? [];
}

export function knownFieldsOf(known: readonly Pack[], activePacks: readonly Pack[]): KnownFields {
  const active = new Map<string, FieldDeclaration>();
  for (const [key, declared] of activePacks.flatMap((pack) => Object.entries(pack.fields ?? {}))) {
    const earlier = active.get(key);
    active.set(key, { ...declared, ...earlier, forms: [...new Set([...(earlier?.forms ?? []), ...declared.forms])] });
  }
  const elsewhere = known.flatMap((pack) => Object.keys(pack.fields ?? {}).map((key) => [key, pack.name] as const));
  return { active, inactive: new Map(elsewhere.filter(([key]) => !active.has(key))) };
}
