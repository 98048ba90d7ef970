import { SkillcheckError } from "@skillcheck/core";

const MAX_NAME_LENGTH = 64;
/** What some host's YAML parser would read as a number, a date, a boolean or null. */
const NOT_A_STRING = /^(?:\d.*|e-?\d+|true|false|null|yes|no|on|off|y|n)$/;

/** Throws unless every host takes the name. */
export function assertSkillName(name: string): void {
  const fault = faultOf(name);
  if (fault) throw new SkillcheckError(`"${name}" cannot name a skill. ${fault}`);
}

function faultOf(name: string): string | undefined {
  if (!/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name))
    return "Use lowercase ASCII letters, digits and single hyphens, as in merging-pdfs.";
  if (name.length > MAX_NAME_LENGTH) return `It has ${name.length} characters, over ${MAX_NAME_LENGTH}.`;
  const word = /anthropic|claude/.exec(name)?.[0];
  if (word) return `An upload to Claude refuses a name that holds "${word}".`;
  return name === "synced" ? "Claude Code reserves it." : undefined;
}

/** A SKILL.md in which each part that is left to write is a TODO, which `check` reports. */
export function skillText(name: string): string {
  return `---
name: ${NOT_A_STRING.test(name) ? `"${name}"` : name}
description: "TODO: say what this skill does, and when to use it, in the words that a user would type."
---

# ${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll("-", " ")}

## Steps

TODO: list the steps in order, with only what an agent would not know by itself.

## Example

TODO: show one request, and the result that it should give.
`;
}
