import { groupBy, mainPathOf, relativePath, type Rival, type Skill, type Standing } from "@skillcheck/core";
import { load, type Entry, type Host, type Places, type Setup } from "@skillcheck/pack-portability";
import { lengthsOf } from "./budget.js";
import type { Sighting } from "./sightings.js";

/** A sighting, with the skill as it is read by that path, and the copy that the path leads to. */
export interface Candidate extends Sighting {
  readonly skill: Skill;
  readonly copy: Skill;
}

export interface HostOutcome {
  readonly standing: Standing;
  /** Set for a listed skill that the model is told of. */
  readonly entry?: Entry;
}

interface Contender {
  readonly copy: Skill;
  readonly entry: Entry;
  /** Why its description is not as written. */
  readonly flaw: string | undefined;
}

/**
 * Whether a host lists, shadows, switches off or drops each copy that it finds. `candidates` are in its order of
 * precedence.
 */
export function standingsOn(
  host: Host,
  places: Places,
  setup: Setup,
  candidates: readonly Candidate[],
): Map<Skill, HostOutcome> {
  const { nameOf = ({ name }) => name, keyOf = nameOf, takes } = places;
  const outcomes = new Map<Skill, HostOutcome>();
  const contenders = new Map<Skill, Contender>();
  for (const candidate of candidates) {
    const { skill, copy, root } = candidate;
    // A host takes a copy once, by the first path that works.
    if (contenders.has(copy)) continue;
    const outcome = load(skill, host, root);
    const unlisted = { host: host.name, name: skill.name, characters: 0 };
    if (outcome.status === "dropped") {
      if (!outcomes.has(copy))
        outcomes.set(copy, { standing: { ...unlisted, status: "dropped", reason: outcome.fault.reason } });
      continue;
    }
    const entry = entryOf(candidate, outcome.fields, outcome.sees);
    const reason = setup.whyOff?.(entry);
    const flaw = outcome.status === "degraded" ? outcome.fault.reason : undefined;
    if (reason === undefined) contenders.set(copy, { copy, entry, flaw });
    else outcomes.set(copy, { standing: { ...unlisted, status: "off", name: nameOf(entry), reason } });
  }

  const byKey = groupBy(contenders.values(), ({ entry }) => keyOf(entry));
  for (const own of contenders.values()) {
    const { copy, entry } = own;
    const isApart = ({ entry: { plugin } }: Contender): boolean =>
      Boolean(places.keepsPluginsApart && plugin && entry.plugin && plugin !== entry.plugin);
    const namesakes = (takes && byKey.get(keyOf(entry))?.filter((other) => !isApart(other))) || [own];
    const rivals = namesakes
      .filter((other) => other !== own)
      .map((other) => rivalOf(other.copy, copy, takes === "all" || other === namesakes[0]));
    const winner = takes === "all" ? own : (namesakes[0] ?? own);
    const common = {
      host: host.name,
      name: nameOf(entry),
      ...(rivals.length > 0 && { rivals, ...(takes === "race" && { isRace: true }) }),
    };
    outcomes.delete(copy);
    outcomes.set(
      copy,
      winner === own
        ? asListed(common, own, setup)
        : { standing: { status: "shadowed", ...common, shadowedBy: winner.copy.path, characters: 0 } },
    );
  }
  return outcomes;
}

function entryOf({ skill, root, plugin }: Candidate, fields: Entry["fields"], description: string): Entry {
  const { fileName, installedWith } = skill.source;
  return {
    skill,
    path: relativePath(installedWith ?? root, mainPathOf(skill.source)),
    fields,
    name: fields.text("name").trim() || (skill.folderName ?? fileName.replace(/\.md$/, "")),
    description,
    plugin: plugin?.name,
  };
}

function rivalOf(other: Skill, own: Skill, isListed: boolean): Rival {
  return { path: other.path, scope: other.source.scope, isListed, isSame: other.main.text === own.main.text };
}

function asListed(common: Pick<Standing, "host" | "name">, { entry, flaw }: Contender, setup: Setup): HostOutcome {
  const whyHidden = setup.whyHiddenFromModel?.(entry);
  if (whyHidden !== undefined) return { standing: { status: "listed", ...common, reason: whyHidden, characters: 0 } };
  const characters = setup.listing
    ? lengthsOf(setup.listing, entry).full
    : common.name.length + entry.description.length;
  return { entry, standing: { status: "listed", ...common, ...(flaw !== undefined && { reason: flaw }), characters } };
}
