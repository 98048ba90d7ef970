import { figure, lengthOf, plural, quote, someOf, type RunResult, type SkillResult } from "@skillcheck/core";

// Relates the criteria to the parts of a skill that they are about.

type Outline = NonNullable<SkillResult["outline"]>;

const OPTIONAL_FIELDS: Readonly<Record<string, string>> = {
  "R3.1": "license",
  "R3.2": "compatibility",
  "R3.3": "metadata",
  "R3.4": "allowed-tools",
};

/** The frontmatter field that a criterion is about. */
export function fieldOf(id: string): string | undefined {
  if (/^R(1\.|4\.2|8\.)/.test(id)) return "name";
  return /^R[29]\./.test(id) ? "description" : OPTIONAL_FIELDS[id];
}

/**
 * Why a criterion does not apply, such as an absent field. Rules report nothing in that case, which must not be shown
 * as a pass.
 */
export function absenceOf(
  id: string,
  skill: SkillResult,
  result: RunResult,
  hasFault: (id: string) => boolean,
): string | undefined {
  const { outline } = skill;
  if (!outline) return undefined;
  const field = fieldOf(id);
  if (field && !outline.fields.includes(field)) return `there is no ${field} field`;
  const isGivenBy = field === "name" ? "R1.1" : field === "description" ? "R2.1" : undefined;
  if (isGivenBy && hasFault(isGivenBy)) return `there is no usable ${field}`;
  if (id === "R3.5" && outline.fields.every((key) => key === "name" || key === "description")) {
    return "there are no optional fields";
  }
  if ((id === "R1.6" || id === "R4.2") && outline.folderName === undefined) return "the skill has no folder";
  return id.startsWith("R7.") && lacksScripts(skill, result) ? "the skill has no scripts to run" : undefined;
}

/** Every skill with a script gets the question for R7.1, so a skill without that question has no scripts. */
function lacksScripts({ questions, judgements = [], skippedRules }: SkillResult, { rules }: RunResult): boolean {
  const ran = Object.entries(rules)
    .filter(([id, { kind, covers }]) => kind === "question" && covers.includes("R7.1") && !skippedRules.includes(id))
    .map(([id]) => id);
  return ran.length > 0 && ![...questions, ...judgements].some(({ rule }) => ran.includes(rule));
}

/** What was measured, for a row that passes. */
export function factOf(id: string, name: string, outline: Outline): string | undefined {
  switch (id) {
    case "R1.1":
    case "R1.6":
    case "R4.2":
      return quote(name);
    case "R1.2":
      return `it has ${lengthOf(name)}`;
    case "R2.2":
      return `it has ${figure(outline.descriptionLength)}`;
    case "R3.5":
      return someOf(outline.fields, 8);
    case "R5.1":
      return `it has ${plural(outline.bodyLines, "line")}`;
    default:
      return undefined;
  }
}
