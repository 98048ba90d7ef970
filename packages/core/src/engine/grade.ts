import type { ConfiguredRule } from "../config/resolve-rules.js";
import type { Draft } from "../rules/draft.js";
import type { CollectionRule, ReportExtras, SkillRule } from "../rules/rule.js";
import type { Place } from "../text/passage.js";
import { subjectOf } from "./fingerprint.js";

export interface Reported {
  readonly messageId: string;
  readonly at: Place;
  readonly data: unknown;
  readonly extras: ReportExtras | undefined;
}

/** Words what a rule reported. A severity that the user has set wins over the rule's own. */
export function draftOf({ id, level }: ConfiguredRule, rule: SkillRule | CollectionRule, reported: Reported): Draft {
  const { messageId, at, data, extras } = reported;
  const said = rule.messages[messageId]?.(data);
  if (said === undefined) throw new Error(`it has no message "${messageId}"`);
  if (typeof at.file !== "string" || !(at.start >= 0 && at.end >= at.start)) {
    throw new Error("it reported at something that is no place");
  }
  const {
    message,
    help = rule.help ?? rule.summary,
    severity = rule.severity,
  } = typeof said === "string" ? { message: said } : said;
  return {
    ...extras,
    rule: id,
    messageId,
    subject: subjectOf(data),
    isSeverityChosen: level !== "on",
    at,
    message,
    help,
    severity: level === "on" || level === "off" ? severity : level,
  };
}
