import type { Place } from "../text/passage.js";
import type { Cause } from "./cause.js";
import type { ReportExtras, Severity } from "./rule.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A finding while packs can still change it: at a place, not yet at a line. */
export interface Draft extends Writable<ReportExtras> {
  readonly rule: string;
  readonly messageId: string;
  /** What its message names, which tells apart the findings about a whole file. */
  readonly subject?: string;
  readonly at: Place;
  /** The causes that its rule declares. */
  readonly explains?: readonly Cause[] | undefined;
  /** Set on a `skillcheck/rule-crashed` finding: the name of the pack whose code threw. */
  readonly crashedPack?: string;
  /** The user has set the rule's severity, so a pack should leave it as it is. */
  readonly isSeverityChosen?: boolean;
  severity: Severity;
  message: string;
  help: string;
}
