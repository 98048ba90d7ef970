import { isHandInvoked } from "@skillcheck/analysis";
import {
  findObstacle,
  isScalar,
  remarkParser,
  Skill,
  type Discovery,
  type LeftOut,
  type Value,
} from "@skillcheck/core";

/** A skill that a model is offered. */
export interface Entry {
  readonly name: string;
  readonly path: string;
  /** The description and `when_to_use`. */
  readonly text: string;
  /** Requests are not matched against this. It is used only to measure how common a word is. */
  readonly body: string;
}

export interface Listing {
  readonly entries: readonly Entry[];
  readonly leftOut: readonly LeftOut[];
}

export function listingOf({ sources, neighbours = [] }: Discovery): Listing {
  const entries: Entry[] = [];
  const leftOut: LeftOut[] = [];
  for (const source of [...sources, ...neighbours]) {
    const skill = new Skill(source, remarkParser);
    const { name, path } = skill;
    const reason = whyNotOffered(skill);
    const text = ["description", "when_to_use"].flatMap((key) => textsOf(skill.field(key)?.value)).join(".\n");
    if (reason) leftOut.push({ name, path, reason });
    else entries.push({ name, path, text, body: skill.frontmatter.body.text });
  }
  return { entries, leftOut };
}

function whyNotOffered(skill: Skill): string | undefined {
  const obstacle = findObstacle(skill);
  if (obstacle && obstacle.leaves !== "fields") return obstacle.reason;
  return isHandInvoked(skill) ? "it is only started by hand (disable-model-invocation)" : undefined;
}

function textsOf(value: Value | undefined): string[] {
  if (value?.type === "list") return value.items.flatMap(textsOf);
  return value && isScalar(value) ? [value.passage.text] : [];
}
