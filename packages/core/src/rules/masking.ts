import type { Skill } from "../model/skill.js";
import { rulesOf, type Pack } from "./pack.js";
import type { Draft } from "./draft.js";

/** Replaces secrets with as many asterisks, so that columns still line up. */
export type Mask = (text: string) => string;

const SHOWN = 4;
const SHORTEST_PARTLY_SHOWN = 20;

function masked(secret: string): string {
  const shown = secret.length >= SHORTEST_PARTLY_SHOWN ? SHOWN : 0;
  return secret.slice(0, shown) + secret.slice(shown).replace(/[^\n]/g, "*");
}

/** Whether the text from `start` to `end` is part of a rule's id, as a password such as "download" may be. */
function isInRuleId(text: string, start: number, end: number, packs: readonly Pack[]): boolean {
  const part = text.slice(start, end);
  return rulesOf(packs).some(({ id }) => {
    const at = id.includes(part) ? text.lastIndexOf(id, start) : -1;
    return at >= 0 && at + id.length >= end;
  });
}

/** Masks what any pack recognises as a secret, and the `known` secrets wherever they turn up. */
export function maskFor(packs: readonly Pack[], known: readonly string[] = []): Mask {
  const finders = packs.flatMap(({ findSecrets }) => findSecrets ?? []);
  const mask: Mask = (text) => {
    const secrets = known.filter((secret) => text.includes(secret));
    for (const find of finders) secrets.push(...find(text));
    return secrets
      .sort((a, b) => b.length - a.length)
      .reduce(
        (result, secret) =>
          result.replaceAll(secret, (_, at: number) =>
            isInRuleId(text, at, at + secret.length, packs) ? secret : masked(secret),
          ),
        text,
      );
  };
  // The same help, excerpt or verdict comes many times in one result.
  const done = new Map<string, string>();
  return (text) => {
    if (text.length < SHOWN) return text;
    const result = done.get(text) ?? mask(text);
    done.set(text, result);
    return result;
  };
}

/**
 * The secrets that rules have reported. One that spans several lines is split up, since an excerpt shows a single line.
 */
export function reportedSecrets(skill: Pick<Skill, "file">, drafts: readonly Draft[]): string[] {
  const lines = drafts
    .filter(({ isSecret }) => isSecret)
    .flatMap(({ at }) => skill.file(at.file)?.longestRead.passage.within(at).text.split("\n") ?? []);
  return [...new Set(lines.map((line) => line.trim()).filter((line) => line.length >= SHOWN))];
}

/** Plain data with every string in it masked. */
export function maskStrings<T>(data: T, mask: Mask): T {
  if (typeof data === "string") return mask(data) as T;
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((item: unknown) => maskStrings(item, mask)) as T;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]: [string, unknown]) => [key, maskStrings(value, mask)]),
  ) as T;
}
