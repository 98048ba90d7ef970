import type { Capability } from "@skillcheck/analysis";
import type { SkillResult } from "@skillcheck/core";
import type { Update } from "./result.js";

const keyOf = ({ kind, value }: Capability): string => `${kind} ${value}`;

function without(these: readonly Capability[], those: readonly Capability[]): Capability[] {
  const known = new Set(those.map(keyOf));
  return these.filter((capability) => !known.has(keyOf(capability)));
}

/** How many trailing segments two paths share. */
function sharedEnding(a: string, b: string): number {
  const others = b.split("/").reverse();
  const steps = a.split("/").reverse();
  const differsAt = steps.findIndex((step, index) => step !== others[index]);
  return differsAt === -1 ? steps.length : differsAt;
}

/** Pairs skills by name, then by path. If each side has only one skill, they are paired whatever their names. */
export function updateOf(skill: SkillResult, current: readonly SkillResult[], earlier: readonly SkillResult[]): Update {
  const [old] =
    current.length === 1 && earlier.length === 1
      ? earlier
      : earlier
          .filter(({ name, kind }) => name === skill.name && kind === skill.kind)
          .sort((a, b) => sharedEnding(b.path, skill.path) - sharedEnding(a.path, skill.path));
  const [now, before] = [skill.capabilities ?? [], old?.capabilities ?? []];
  return { ...(old && { against: old.path }), added: without(now, before), removed: without(before, now) };
}
