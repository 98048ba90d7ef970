import type { Place } from "../text/passage.js";
import type { Cause } from "./cause.js";
import type { ReportExtras, Severity } from "./rule.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A finding that packs can still change. It has offsets, which become lines and columns later. */
export interface Draft extends Writable<ReportExtras> {
  readonly rule: string;
  readonly messageId: string;
  /** The names and paths in its message's data. They distinguish findings about a whole file, which mark no text. */
  readonly subject?: string;
  readonly at: Place;
  /** The causes that its rule declares. */
  readonly explains?: readonly Cause[] | undefined;
  /** Set on a `skillcheck/rule-crashed` finding: the name of the pack whose code threw. */
  readonly crashedPack?: string;
  /** The user has set the rule's severity, so a pack should leave it as it is. */
  readonly isSeverityChosen?: boolean;
  /** Withdrawn findings of the same fault, for which this one stands. */
  repeats?: readonly Draft[];
  severity: Severity;
  message: string;
  help: string;
}
