import type { ConfiguredRule } from "../config/resolve-rules.js";
import type { Draft } from "../rules/draft.js";
import type { CollectionRule, PluginRule, ReportExtras, Severity, SkillRule, Wording } from "../rules/rule.js";
import type { Place } from "../text/passage.js";
import { subjectOf } from "./fingerprint.js";

/** The arguments of a rule's call to `report`. */
export interface Reported {
  readonly messageId: string;
  readonly at: Place;
  readonly data?: unknown;
  readonly extras?: ReportExtras | undefined;
}

/** The severity that the user configured, or else the message's own, or else the rule's. */
export function severityOf({ rule, level }: ConfiguredRule, ofMessage?: Severity): Severity {
  return level === "on" || level === "off" ? (ofMessage ?? rule.severity) : level;
}

/** Turns a report into a draft, with the severity and help that apply. Every finding of a pack's rule starts here. */
export function draftOf(
  configured: ConfiguredRule,
  { messageId, at, data, extras }: Reported,
  wording: Wording,
): Draft {
  if (typeof at.file !== "string" || !(at.start >= 0 && at.end >= at.start)) {
    throw new Error("it reported at something that is no place");
  }
  const { id, rule, level } = configured;
  const {
    message,
    help = rule.help ?? rule.summary,
    severity,
  } = typeof wording === "string" ? { message: wording } : wording;
  return {
    ...extras,
    rule: id,
    messageId,
    subject: subjectOf(data),
    explains: rule.explains,
    isSeverityChosen: level !== "on",
    at,
    message,
    help,
    severity: severityOf(configured, severity),
  };
}

/** Calls the rule's message function for a report. */
export function wordingOf(rule: SkillRule | CollectionRule | PluginRule, { messageId, data }: Reported): Wording {
  const wording = rule.messages[messageId]?.(data);
  if (wording === undefined) throw new Error(`it has no message "${messageId}"`);
  return wording;
}
