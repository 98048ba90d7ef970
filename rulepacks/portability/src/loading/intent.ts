import { cachedView, isScalar, type Passage, type Skill } from "@skillcheck/core";
import { utf8TextOf, wideTextOf } from "./text.js";

const TOOL_DIRECTIVE = /^#\s*(?:skillcheck|yamllint|prettier|cspell)\b/;
const DESCRIPTION_LINES = /^[ \t]*description[ \t]*:[ \t]*(?:[|>][+-]?\d?)?(.*(?:\n+[ \t].*)*)/im;
/** Enough to tell two descriptions apart, and to reach the end of any frontmatter that a person wrote. */
const COMPARED_LENGTH = 8000;

interface Intent {
  /** The description as its author meant it. Empty where there is none. */
  readonly text: string;
  /** A part of it that YAML takes for a comment. */
  readonly comment?: Passage | undefined;
  /** A first word that YAML takes for a tag or an anchor. */
  readonly marker?: Passage | undefined;
}

export const intentOf = cachedView((skill: Skill): Intent => {
  const field = skill.field("description");
  if (!field) return { text: looseDescription(skill) };
  const { value } = field;
  if (!isScalar(value)) return { text: value.source };
  // Core extends a broken field up to the next key that it knows, so cut it at the first comment or other key.
  if (field.isBroken && !/^["']/.test(value.source))
    return { text: value.source.split(/\n(?:#|\S[^:\n]*: )/, 1)[0] ?? "" };
  if (value.style !== "plain" || field.isBroken) return { text: value.passage.text };
  if (!/[#&!]/.test(skill.frontmatter.yaml.text)) return { text: value.passage.text };

  const { yaml } = skill.frontmatter;
  const rest = yaml.within({ ...field.keyAt, start: field.keyAt.end, end: yaml.at.end });
  const comment = value.comment ?? (value.source === "" ? rest.find(/^: +(?<lost>#.*)/)?.group("lost") : undefined);
  const lost = comment && !TOOL_DIRECTIVE.test(comment.text) ? comment : undefined;
  const first = rest.find(/^: +(?<word>[&!][^\s!]+)/)?.group("word");
  const marker = first && !yaml.text.includes(`*${first.text.slice(1)}`) ? first : undefined;
  const text = [marker, value.passage, lost].map((part) => part?.text ?? "").join(" ");
  return { text: text.trim(), comment: lost, marker };
});

/** Finds the description by its lines when core could not read the field, since a lenient host may still read it. */
function looseDescription(skill: Skill): string {
  const { status, yaml } = skill.frontmatter;
  if (status === "missing" && skill.kind === "command") return "";
  const text = wideTextOf(skill) ?? ((status === "read" && yaml.text) || utf8TextOf(skill));
  return DESCRIPTION_LINES.exec(text.slice(0, 2 * COMPARED_LENGTH))?.[1]?.trim() ?? "";
}

const lettersOf = (text: string): string => text.replace(/\\n|[^\p{L}\p{N}]/gu, "").slice(0, COMPARED_LENGTH / 2);

/** Quotes, escapes and wrapping make no difference to a reader, so only letters and digits are compared. */
export function saysTheSame(seen: string, meant: string): boolean {
  if (meant === "" || seen === "") return false;
  return seen === meant || lettersOf(seen.slice(0, COMPARED_LENGTH)) === lettersOf(meant.slice(0, COMPARED_LENGTH));
}
