import type { ConfiguredRule } from "../config/resolve-rules.js";
import type { CollectionRule, ReportExtras, Severity, SkillRule } from "../rules/rule.js";
import type { Place } from "../text/passage.js";

import { subjectOf } from "./fingerprint.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A finding while packs can still change it: at a place, not yet at a line. */
export interface Draft extends Writable<ReportExtras> {
  readonly rule: string;
  readonly messageId: string;
  /** What its message names, which tells apart the findings about a whole file. */
  readonly subject?: string;
  readonly at: Place;
  /** The user has set the rule's severity, so a pack should leave it as it is. */
  readonly isSeverityChosen?: boolean;
  severity: Severity;
  message: string;
  help: string;
}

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
