// Who has a use for a field that no active pack knows. Moving such a field under metadata would break that use.
import {
  ancestorsOf,
  isRepositoryRoot,
  joinPath,
  ownLoaderOf,
  peek,
  perFolder,
  readerOfField,
  type Field,
  type Skill,
} from "@skillcheck/core";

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

/** How far above a skill a README is taken to be about it. */
const MOST_LEVELS = 4;
const READ_BYTES = 64 * 1024;
const ABOUT_FRONTMATTER = /front[ -]?matter|前置元数据|フロントマター/i;
const KEY_IN_CODE = /`([A-Za-z][\w-]{0,40})(?::[^`]{0,80})?`/g;
const SAMPLE_FRONTMATTER = /^---\r?\nname:[^]{0,2000}?^---/gm;
const KEY_OF_SAMPLE = /^([A-Za-z][\w-]{0,40}):/gm;

/** The keys that a README names where it speaks of frontmatter, or shows a sample of it. */
function keysDescribedIn(readme: string): ReadonlySet<string> {
  const keysIn = (texts: readonly string[], pattern: RegExp): string[] =>
    texts.flatMap((text) => Array.from(text.matchAll(pattern), ([, key = ""]) => key));
  const lines = readme.split("\n").filter((line) => ABOUT_FRONTMATTER.test(line));
  const keys = [...keysIn(lines, KEY_IN_CODE), ...keysIn(readme.match(SAMPLE_FRONTMATTER) ?? [], KEY_OF_SAMPLE)];
  // Copies, since a piece of the text would keep all of it in memory.
  return new Set(structuredClone(keys));
}

const keysDescribedAt = perFolder((tree, folder) =>
  keysDescribedIn(peek(tree, joinPath(folder, "README.md"), READ_BYTES)),
);

function isDescribedInReadme({ source: { tree, folder } }: Skill, key: string): boolean {
  for (const each of ancestorsOf(folder).slice(0, MOST_LEVELS + 1)) {
    if (keysDescribedAt(tree, each).has(key)) return true;
    if (isRepositoryRoot(tree, each)) break;
  }
  return false;
}

export function useOfField(skill: Skill, field: Field): FieldUse | undefined {
  const program = readerOfField(skill, field.key);
  if (program !== undefined) return `The repository's ${program} reads`;
  const host = hostThatReads(skill, field);
  if (host !== undefined) return `${host} reads`;
  if (!BELONG_IN_METADATA.has(field.key) && isDescribedInReadme(skill, field.key))
    return "The repository's README.md describes";
  const loader = ownLoaderOf(skill);
  return loader === undefined ? undefined : `The repository has a loader of its own (see ${loader}), which may read`;
}
