// Who has a use for a field that no active pack knows. Moving such a field under metadata would break that use.
import {
  ancestorsOf,
  guideRequiringField,
  isFieldInReadme,
  isHostSkillsFolder,
  joinPath,
  ownLoaderOf,
  parentOf,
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

interface ReadField {
  readonly reader: string;
  /** For a name that others use too: what the value, the skill's metadata, or the start of its README must hold. */
  readonly value?: RegExp;
  readonly metadata?: RegExp;
  readonly readme?: RegExp;
}

const allReadBy = (reader: string, keys: string): [string, ReadField][] =>
  keys.split(" ").map((key) => [key, { reader }]);

/**
 * From each host's guide to writing skills, and the manuals of the programs that publish a SKILL.md as a web page.
 * OpenClaw has had three names.
 */
const READ_BY_OTHERS: ReadonlyMap<string, ReadField> = new Map([
  ["platforms", { reader: "Hermes Agent", value: /\b(?:macos|linux|windows)\b/ }],
  ["prerequisites", { reader: "Hermes Agent", value: /\benv_vars\b/ }],
  ["related_skills", { reader: "Hermes Agent", metadata: /\bhermes"? ?:/ }],
  ["required_environment_variables", { reader: "Hermes Agent" }],
  ["homepage", { reader: "OpenClaw", metadata: /\b(?:openclaw|clawdbot|moltbot)"? ?:/ }],
  ["triggers", { reader: "OpenHands", readme: /\bOpenHands\b/ }],
  ["icon", { reader: "Craft Agents", readme: /\bCraft Agents?\b/ }],
  ["globs", { reader: "Craft Agents", readme: /\bCraft Agents?\b/ }],
  ...allReadBy("Craft Agents", "alwaysAllow requiredSources"),
  ...allReadBy("OpenClaw", "command-dispatch command-tool command-arg-mode"),
  ...allReadBy("Jekyll", "render_with_liquid"),
  ...allReadBy("Jekyll's theme Just the Docs", "nav_order nav_exclude grand_parent"),
  ...allReadBy("Docusaurus", "sidebar_label sidebar_position"),
]);

/** A title and a first paragraph. */
const OPENING_BYTES = 300;
const readmeOpeningIn = perFolder((tree, folder) => peek(tree, joinPath(folder, "README.md"), OPENING_BYTES));

/** Of the READMEs from the skill's own up to the one beside its `skills` folder, or beside `.agents/skills`. */
const readmeOpenings = ({ source: { tree, folder } }: Skill): string =>
  ancestorsOf(folder)
    .slice(0, isHostSkillsFolder(parentOf(folder)) ? 4 : 3)
    .map((each) => readmeOpeningIn(tree, each))
    .join("\n");

function outsideReaderOf(skill: Skill, { key, value }: Field): string | undefined {
  const known = READ_BY_OTHERS.get(key);
  if (known?.value?.test(value.source) === false) return undefined;
  if (known?.metadata?.test(skill.field("metadata")?.value.source ?? "") === false) return undefined;
  if (known?.readme?.test(readmeOpenings(skill)) === false) return undefined;
  return known?.reader;
}

export const isKnownToRepository = (skill: Skill, key: string): boolean =>
  readerOfField(skill, key) !== undefined ||
  isFieldInReadme(skill, key) ||
  guideRequiringField(skill, key) !== undefined;

/** Whether a README describes the key, and not just by habit. */
export const isDescribedInReadme = (skill: Skill, key: string): boolean =>
  !BELONG_IN_METADATA.has(key) && isFieldInReadme(skill, key);

/**
 * Whether the skill follows another format than the specification's: a host, a site or a program of its repository reads
 * this field, or the README describes it. Such a skill is refused by an upload whatever becomes of its other fields.
 */
export const isOfOwnFormat = (skill: Skill, field: Field): boolean =>
  (!BELONG_IN_METADATA.has(field.key) && isKnownToRepository(skill, field.key)) ||
  outsideReaderOf(skill, field) !== undefined;

export function useOfField(skill: Skill, field: Field): FieldUse | undefined {
  const program = readerOfField(skill, field.key);
  if (program !== undefined) return `The repository's ${program} reads`;
  const reader = outsideReaderOf(skill, field);
  if (reader !== undefined) return `${reader} reads`;
  const guide = guideRequiringField(skill, field.key);
  if (guide !== undefined) return `The repository's ${guide} requires`;
  if (isDescribedInReadme(skill, field.key)) return "The repository's README.md describes";
  const loader = ownLoaderOf(skill);
  return loader === undefined ? undefined : `The repository has a loader of its own (see ${loader}), which may read`;
}
