import { findPlaceholders, findTrigger, isHandInvoked } from "@skillcheck/analysis";
import { listed, quote, type Skill } from "@skillcheck/core";
import { effortOf } from "../effort/effort.js";
import { findNeedlessBash } from "../needless-bash.js";
import { bundlesScripts, hardcodedPathsOf } from "../own-files.js";
import { findArgumentUse, positionalsOf } from "../substitutions.js";
import { allowedToolsOf } from "../tools.js";
import type { CriterionName } from "./score.js";
import { structureOf } from "./structure.js";

/** Points that a skill did not get. It has no action where a skill of this kind cannot earn them. */
export interface Loss {
  readonly points: number;
  readonly note: string;
  readonly action?: string;
  readonly cost?: string;
}

export interface Criterion {
  readonly name: CriterionName;
  readonly max: number;
  readonly losses: (skill: Skill, unsupportedFields: readonly string[]) => readonly Loss[];
}

export const CRITERIA: readonly Criterion[] = [
  { name: "name", max: 1, losses: nameLosses },
  { name: "description", max: 3, losses: descriptionLosses },
  { name: "allowed-tools", max: 2, losses: toolLosses },
  { name: "effort", max: 3, losses: effortLosses },
  { name: "structure", max: 5, losses: structureLosses },
  { name: "bonus", max: 2, losses: (skill) => [...hintLosses(skill), ...skillDirLosses(skill)] },
];

const lose = (points: number, note: string, action?: string, cost?: string): Loss[] => [{ points, note, action, cost }];

/** An upload takes only the specification's fields. A command is never uploaded. */
export function uploadCostOf(key: string, { kind }: Pick<Skill, "kind">): string | undefined {
  return kind === "skill" ? `${key} makes an upload to claude.ai or the Skills API fail` : undefined;
}

function nameLosses(skill: Skill): Loss[] {
  // A command goes by its file's name, and has no use for the field.
  const isCommand = skill.layout === "command";
  const name = isCommand ? skill.name : skill.field("name")?.passage?.text;
  if (!name) return lose(1, "No name", "Add a name in lower case with hyphens");
  const action = `${isCommand ? "Name the file" : "Write the name"} in lower case with hyphens`;
  return /^[a-z\d]+(?:-[a-z\d]+)*$/.test(name) ? [] : lose(1, "The name is not lower case with hyphens", action);
}

/** `when_to_use` is needed only where the model chooses the skill, and the description does not tell it when. */
function descriptionLosses(skill: Skill): Loss[] {
  const isFindable = isHandInvoked(skill) || findTrigger(skill) !== undefined;
  if (!skill.description) {
    return lose(isFindable ? 1 : 3, "No description", "Add a description of what the skill does and when to use it");
  }
  const action = "Say when to use the skill, in the description or in when_to_use";
  return isFindable
    ? []
    : lose(2, "No trigger phrasing, and no when_to_use", action, uploadCostOf("when_to_use", skill));
}

function toolLosses(skill: Skill): Loss[] {
  if (allowedToolsOf(skill).length === 0)
    return lose(2, "No allowed-tools", "List the tools that it needs in allowed-tools");
  const action = "Remove Bash from allowed-tools, or scope it as in Bash(git log *)";
  return findNeedlessBash(skill) ? lose(1, "Bash has no scope, and the skill only reads", action) : [];
}

function effortLosses(skill: Skill): Loss[] {
  const { declared, inferred, isMismatch } = effortOf(skill);
  if (declared === null)
    return lose(3, `No effort; ${inferred} is recommended`, `Add effort: ${inferred}`, uploadCostOf("effort", skill));
  return isMismatch
    ? lose(2, `Declared ${quote(declared)}, inferred ${inferred}`, `Change the effort to ${inferred}`)
    : [];
}

function structureLosses(skill: Skill, unsupportedFields: readonly string[]): Loss[] {
  const { hasPurpose, hasExample, hasSteps } = structureOf(skill);
  const [placeholder] = findPlaceholders(skill);
  const unsupported = listed(unsupportedFields.map((key) => quote(key)));
  return [
    hasPurpose
      ? []
      : lose(1, "No Purpose or When section with substance", "Add a section on its purpose or when to use it"),
    hasExample ? [] : lose(1, "No example with substance", "Add a concrete example of its use"),
    hasSteps ? [] : lose(1, "No workflow with substance", "Lay out the work as numbered steps"),
    placeholder ? lose(1, `Placeholder text: ${quote(placeholder.text)}`, "Replace the placeholder text") : [],
    unsupported
      ? lose(1, `Unsupported: ${unsupported}`, `Move ${unsupported} under metadata, or out of the frontmatter`)
      : [],
  ].flat();
}

function hintLosses(skill: Skill): Loss[] {
  const hint = skill.field("argument-hint")?.value;
  const hasHint = hint !== undefined && hint.type !== "null";
  // With no placeholder, Claude Code appends what was typed, and the body may just speak of it.
  const isMeant = hasHint && (positionalsOf(skill).length > 0 || /\barguments?\b/i.test(skill.body.text));
  if (!isMeant && !findArgumentUse(skill)) return lose(1, "Takes no arguments");
  return hasHint
    ? []
    : lose(1, "Takes arguments, with no argument-hint", "Add an argument-hint", uploadCostOf("argument-hint", skill));
}

function skillDirLosses(skill: Skill): Loss[] {
  const action = "Reach the bundled files through ${CLAUDE_SKILL_DIR}";
  const cost = skill.kind === "skill" ? "other hosts may leave the placeholder as it is written" : undefined;
  if (hardcodedPathsOf(skill).length > 0) return lose(1, "A path to its own files is hard-coded", action, cost);
  if (skill.body.text.includes("${CLAUDE_SKILL_DIR}")) return [];
  return bundlesScripts(skill)
    ? lose(1, "Its scripts are not run through ${CLAUDE_SKILL_DIR}", action, cost)
    : lose(1, "Bundles no scripts");
}
