import { withMaskedPaths, type CheckedSkill, type ResolvedConfig, type RunResult, type Skill } from "@skillcheck/core";
import type { Reads } from "./reads.js";

/**
 * Whether an outcome has a secret in the parts that are not masked: the list of secrets, and the facts. A fact may hold
 * the description in a form in which no secret is recognised, such as a list of words.
 */
export function holdsSecret(skill: Skill, { secrets, facts }: CheckedSkill, { knownPacks }: ResolvedConfig): boolean {
  if (secrets.length > 0) return true;
  if (facts.size === 0) return false;
  const fields = skill.main.text.slice(0, skill.frontmatter.body.at.start);
  const text = [fields, ...new Set(stringsIn(facts, new Set()))].join("\n");
  return knownPacks.some(({ findSecrets }) => findSecrets?.(text).length);
}

function* stringsIn(data: unknown, seen: Set<unknown>): Generator<string> {
  if (typeof data === "string") yield data;
  if (typeof data !== "object" || data === null || ArrayBuffer.isView(data) || seen.has(data)) return;
  seen.add(data);
  const isCollection = Array.isArray(data) || data instanceof Map || data instanceof Set;
  for (const item of isCollection ? data : Object.entries(data)) yield* stringsIn(item, seen);
}

/** Whether a path that the run has read or reports holds a secret. Paths are kept as they are, to find files by. */
export function hasSecretInPath(
  result: RunResult,
  reads: readonly Reads[],
  secrets: readonly string[],
  { knownPacks }: ResolvedConfig,
): boolean {
  const path = reads.flatMap((each) =>
    [...each].flatMap(([question, answer]) => [...question.split("\0"), ...(answer.includes("/") ? [answer] : [])]),
  );
  const all = { result, path };
  return withMaskedPaths(all, knownPacks) !== all || secrets.some((secret) => path.some((it) => it.includes(secret)));
}
