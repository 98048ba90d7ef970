import { plural } from "@skillcheck/core";
import type { FixOutcome } from "./checking/messages.js";

/** What the last action did, and what can follow from it. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** Lines about single places. */
  readonly details?: readonly { readonly file: string; readonly line: number; readonly text: string }[];
  readonly action?: { readonly label: string; readonly act: () => void } | undefined;
}

export function noticeOfFixes({ fixed, dropped }: FixOutcome): Notice {
  const applied = fixed.length > 0 ? `Applied ${plural(fixed.length, "safe fix", "safe fixes")}` : "No fix was kept";
  return {
    text: dropped.length > 0 && fixed.length > 0 ? `${applied}, and left ${dropped.length}.` : `${applied}.`,
    details: [
      ...fixed.map(({ file, line, fix, message }) => ({ file, line, text: fix?.title ?? message })),
      ...dropped.map(({ finding: { file, line }, reason }) => ({ file, line, text: `Not applied, since ${reason}` })),
    ],
  };
}
