// Who has a use for a field that no active pack knows. Moving such a field under metadata would break that use.
import { isFieldInReadme, ownLoaderOf, readerOfField, type Field, type Skill } from "@skillcheck/core";

/** Written by habit, and as good under metadata, so a README that lists them shows no need. */
export const BELONG_IN_METADATA: ReadonlySet<string> = new Set(["author", "version", "tags"]);

/** The start of a sentence, such as "Hermes Agent reads". */
export type FieldUse = string;

interface HostsField {
  readonly host: string;
  /** For a name that others use too: what the value, or the skill's metadata, must hold. */
  readonly value?: RegExp;
  readonly metadata?: RegExp;
}

/** From each host's guide to writing skills. OpenClaw has had three names. */
const OF_OTHER_HOSTS: ReadonlyMap<string, HostsField> = new Map([
  ["platforms", { host: "Hermes Agent", value: /\b(?:macos|linux|windows)\b/ }],
  ["prerequisites", { host: "Hermes Agent", value: /\benv_vars\b/ }],
  ["related_skills", { host: "Hermes Agent", metadata: /\bhermes"? ?:/ }],
  ["required_environment_variables", { host: "Hermes Agent" }],
  ["homepage", { host: "OpenClaw", metadata: /\b(?:openclaw|clawdbot|moltbot)"? ?:/ }],
  ["command-dispatch", { host: "OpenClaw" }],
  ["command-tool", { host: "OpenClaw" }],
  ["command-arg-mode", { host: "OpenClaw" }],
]);

function hostThatReads(skill: Skill, { key, value }: Field): string | undefined {
  const known = OF_OTHER_HOSTS.get(key);
  if (known?.value?.test(value.source) === false) return undefined;
  if (known?.metadata?.test(skill.field("metadata")?.value.source ?? "") === false) return undefined;
  return known?.host;
}

export const isKnownToRepository = (skill: Skill, key: string): boolean =>
  readerOfField(skill, key) !== undefined || isFieldInReadme(skill, key);

/** Whether a program of the skill's repository reads the key, or its README describes it and not just by habit. */
export const isUsedByRepository = (skill: Skill, key: string): boolean =>
  !BELONG_IN_METADATA.has(key) && isKnownToRepository(skill, key);

/**
 * Whether the skill follows another format than the specification's: a host or a program of its repository reads this
 * field, or the README describes it. Such a skill is refused by an upload whatever becomes of its other fields.
 */
export const isOfOwnFormat = (skill: Skill, field: Field): boolean =>
  isUsedByRepository(skill, field.key) || hostThatReads(skill, field) !== undefined;

export function useOfField(skill: Skill, field: Field): FieldUse | undefined {
  const program = readerOfField(skill, field.key);
  if (program !== undefined) return `The repository's ${program} reads`;
  const host = hostThatReads(skill, field);
  if (host !== undefined) return `${host} reads`;
  if (!BELONG_IN_METADATA.has(field.key) && isFieldInReadme(skill, field.key))
    return "The repository's README.md describes";
  const loader = ownLoaderOf(skill);
  return loader === undefined ? undefined : `The repository has a loader of its own (see ${loader}), which may read`;
}
