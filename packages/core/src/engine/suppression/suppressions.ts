import type { Draft } from "../../rules/draft.js";
import { UNUSED_SUPPRESSION } from "../engine-findings.js";
import { findingOf, locate } from "../locate.js";
import type { Mask } from "../../rules/masking.js";
import type { Finding } from "../result.js";
import type { Skill } from "../../model/skill.js";
import { rulesOf, type Pack } from "../../rules/pack.js";
import { nearest, quote } from "../../text/phrasing.js";
import { directivesIn, type Directive } from "./directives.js";

/**
 * The lines on which a comment silences one rule, or all rules. It is plain data, because it is applied after the
 * collection rules, when the skill's text is gone.
 */
export interface Suppression {
  readonly file: string;
  readonly rule: string | undefined;
  readonly firstLine: number;
  /** Infinite where nothing enables the rule again. */
  readonly lastLine: number;
  /** For a comment that names no rule: the lines after which single rules are enabled again. */
  readonly enabledAfter: readonly (readonly [rule: string, line: number])[];
  readonly reason: string | undefined;
  /** What is reported if it silences nothing. */
  readonly unused: Finding;
}

/** The suppressions in the files that rules have read. A file that was not read has no findings to silence. */
export function suppressionsOf(skill: Skill, knownPacks: readonly Pack[], mask: Mask): Suppression[] {
  const files = [skill.main, ...skill.opened.files].filter(({ wasRead }) => wasRead);
  return files.flatMap((file) => {
    const suppressions: Suppression[] = [];
    // From the last comment to the first, so that the next line which enables each rule is known.
    const enabledAt = new Map<string, number>();
    let allEnabledAt = Infinity;
    for (const directive of directivesIn(skill, file).toReversed()) {
      const { action, comment, rules, reason } = directive;
      const { file: shown, line, endLine } = locate(skill, comment.at);
      if (action === "enable") {
        if (rules.length === 0) allEnabledAt = line;
        for (const { text } of rules) enabledAt.set(text, line);
        continue;
      }
      const nextLine = lineAfter(endLine, file.longestRead.passage.text.slice(comment.at.end));
      for (const named of rules.length > 0 ? rules.toReversed() : [undefined]) {
        const end = Math.min(allEnabledAt, enabledAt.get(named?.text ?? "") ?? Infinity);
        suppressions.push({
          file: shown,
          rule: named?.text,
          ...(action === "disable" ? { firstLine: line, lastLine: end } : { firstLine: nextLine, lastLine: nextLine }),
          enabledAfter: named ? [] : [...enabledAt],
          reason: reason && mask(reason),
          unused: findingOf(skill, unusedDraft(directive, named, knownPacks), mask),
        });
      }
    }
    return suppressions.toReversed();
  });
}

/**
 * The line that a `disable-next-line` comment applies to. It skips blank lines, which formatters insert, and further
 * such comments.
 */
function lineAfter(line: number, rest: string): number {
  const passed = /^.*\n(?:[ \t]*(?:\S+[ \t]*skillcheck-disable-next-line.*)?\n){0,100}/.exec(rest)?.[0] ?? "\n";
  return line + passed.split("\n").length - 1;
}

function unusedDraft(
  { comment }: Directive,
  named: Directive["rules"][number] | undefined,
  knownPacks: readonly Pack[],
): Draft {
  const knownRules = rulesOf(knownPacks).map(({ id }) => id);
  const common = { rule: UNUSED_SUPPRESSION, severity: "warning", at: (named ?? comment).at } as const;
  if (!named || knownRules.includes(named.text)) {
    return {
      ...common,
      messageId: "unused",
      message: `This comment suppresses no finding${named ? ` of ${named.text}` : ""}.`,
      help: "Remove it.",
    };
  }
  const meant = knownRules.find((id) => id.endsWith(`/${named.text}`)) ?? nearest(named.text, knownRules);
  return {
    ...common,
    messageId: "unknown",
    message: `There is no rule ${quote(named.text)}.`,
    help: `Did you mean ${meant}? A reason goes after " -- ".`,
  };
}
