import { findObstacle, isScalar, quote, type Skill } from "@skillcheck/core";
import { BOM, isMissingField, missing, NOT_UTF8, wrongType, type Fault } from "../faults.js";
import { intentOf } from "./intent.js";
import { invalidYaml } from "./parse.js";
import { utf8TextOf } from "./text.js";

// A host fails on a symptom, such as a missing name. These functions trace it back to the cause that the author has to
// fix.

/** A fault of the whole file. If there is one, it is the cause of whatever else a host fails on. */
export function underlyingFault(skill: Skill): Fault | undefined {
  const obstacle = findObstacle(skill);
  if (obstacle?.cause === "encoding" && skill.main.content.isBinary) return NOT_UTF8;
  if (skill.frontmatter.status === "read") return undefined;
  const reason = obstacle?.cause === "frontmatter" ? obstacle.reason : "its frontmatter cannot be read";
  return { cause: "frontmatter", reason };
}

/** Why a host finds no frontmatter where skillcheck does. */
export function fenceFault(skill: Skill): Fault {
  const text = utf8TextOf(skill);
  if (text.startsWith("\uFEFF")) return BOM;
  const blanks = skill.main.passage.find(/^---(?<blanks>[ \t]+)/)?.group("blanks");
  if (blanks && !/\r/.test(text))
    return { cause: "fence-blank", at: blanks.at, reason: "a blank follows the opening ---" };
  return { cause: "other", reason: "its lines end in a carriage return alone", help: "Save it with LF line ends." };
}

/** Where a host has ended the frontmatter at `offset`, before its real end. */
export function earlyEnd(skill: Skill, offset: number): Fault | undefined {
  const { yaml, status } = skill.frontmatter;
  const hyphens = status === "read" ? yaml.within({ ...yaml.at, start: offset }).find(/-{3,}/) : undefined;
  return hyphens && { cause: "hyphens", at: hyphens.at, reason: "three hyphens inside the frontmatter end it early" };
}

/**
 * Replaces a missing or mistyped field with its real cause, where that is invalid YAML, a comment or an empty value.
 */
export function rootCauseOf(skill: Skill, fault: Fault): Fault {
  if (fault.key === "description" && !skill.description && intentOf(skill).comment) return descriptionFault(skill);
  const field = fault.key === undefined ? undefined : skill.field(fault.key);
  const isLost = isMissingField(fault) && field?.passage?.text && skill.frontmatter.problems.length > 0;
  if (field?.isBroken && fault.cause === "field-type") return invalidYaml(skill, fault.key);
  if (isLost) return invalidYaml(skill, fault.key);
  const isEmpty = fault.cause === "field-type" && field?.value.type === "null";
  return isEmpty && (fault.key === "name" || fault.key === "description") ? missing(fault.key) : fault;
}

/**
 * Why a host lists a different description from the intended one. `parseFault` is the fault that it hit while parsing,
 * if any.
 */
export function descriptionFault(skill: Skill, parseFault?: Fault): Fault {
  const key = "description";
  const { comment, marker } = intentOf(skill);
  const help = "Put the whole value in double quotes.";
  if (comment)
    return {
      cause: "value-truncated",
      at: comment.at,
      reason: `YAML takes ${quote(comment.text)} for a comment`,
      help,
    };
  if (marker) return { cause: "other", at: marker.at, reason: `YAML takes ${quote(marker.text)} for markup`, help };
  const value = skill.field(key)?.value;
  if (!value || value.type === "null" || (isScalar(value) && value.passage.text === "")) return missing(key);
  if (value.type !== "string") return wrongType(key, value, "a string");
  return (
    parseFault ?? { cause: "other", key, reason: "the description is read in another way than it was typed", help }
  );
}
