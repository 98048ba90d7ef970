import { contains, type Place, type Skill } from "@skillcheck/core";

/** What a host starts by itself, and an anchor, through which another field may take the value. */
const MAY_BE_STARTED = /hook|mcp\w{0,10}["']?:|(?<![&\w])&[^\s&]/i;

/** Whether a place is in well-formed `metadata`, where a command, such as a tool's installer, waits to be chosen. */
export function isInMetadata(skill: Skill, at: Place): boolean {
  const { problems, yaml } = skill.frontmatter;
  const field = skill.field("metadata");
  return !!field && problems.length === 0 && contains(field.at, at) && !MAY_BE_STARTED.test(yaml.within(field.at).text);
}
