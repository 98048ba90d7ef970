import type { Place } from "../text/passage.js";
import { cachedView } from "./cached-view.js";
import type { Skill } from "./skill.js";

/**
 * How much of a skill a rule needs:
 * - `folder`: nothing; it runs even where the main file cannot be read.
 * - `text`: the main file's text, with or without frontmatter.
 * - `fields`: frontmatter too, so that an absent field really is absent.
 */
export type Need = "folder" | "text" | "fields";

/** Why a skill cannot be checked in full. */
export interface Obstacle {
  readonly cause: "unreadable" | "too-large" | "encoding" | "frontmatter" | "too-deep";
  /** How much of the skill is still readable. Rules that need more are skipped. */
  readonly leaves: Need;
  readonly at: Place;
  readonly reason: string;
}

const FRONTMATTER_REASONS = {
  missing: "it has no frontmatter",
  "not-first": "its frontmatter does not start on line 1",
  unclosed: "its frontmatter is never closed",
  "too-large": "its frontmatter is over the size limit",
  "too-many-aliases": "its frontmatter is over the limit on aliases",
  "no-mapping": "its frontmatter holds no fields",
} as const;

/** What keeps the main file's text or fields from being read. */
export const findObstacle = cachedView((skill: Skill): Obstacle | undefined => {
  const { main, at } = skill;
  const { content } = main;
  if (main.readError !== undefined) {
    return { cause: "unreadable", leaves: "folder", at, reason: `it cannot be read (${main.readError})` };
  }
  if (content.isTruncated) return { cause: "too-large", leaves: "folder", at, reason: "it is over the size limit" };
  if (!content.isUtf8 || content.passage.text.slice(0, 2).includes("\0")) {
    return { cause: "encoding", leaves: "folder", at, reason: "it is not UTF-8" };
  }
  const { status, problems } = skill.frontmatter;
  if (status === "missing" && skill.kind === "command") return undefined;
  if (status !== "read") return { cause: "frontmatter", leaves: "text", at, reason: FRONTMATTER_REASONS[status] };
  const [problem] = problems;
  return (
    problem && { cause: "frontmatter", leaves: "fields", at: problem.at, reason: "its frontmatter is invalid YAML" }
  );
});

const LADDER: readonly Need[] = ["folder", "text", "fields"];

export function isMet(need: Need, obstacle: Obstacle | undefined): boolean {
  return !obstacle || LADDER.indexOf(need) <= LADDER.indexOf(obstacle.leaves);
}
