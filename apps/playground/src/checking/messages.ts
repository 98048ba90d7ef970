import type { DroppedFix, Finding, HostInfo, MarkdownNode, RunResult } from "@skillcheck/core";
import type { Source } from "../files/source.js";
import type { Edits } from "../files/workspace.js";

/** What the page knows of the packs. Their code is in the worker alone. */
export interface Offer {
  readonly packs: readonly { readonly name: string; readonly summary: string; readonly isDefault: boolean }[];
  readonly hosts: readonly HostInfo[];
}

export interface Job {
  readonly task: "check" | "fix";
  readonly source: Source;
  readonly edits: Edits;
  readonly packs: readonly string[];
}

export interface Report {
  /** A check and an audit in one, with the worst skill first. */
  readonly result: RunResult;
  readonly rulePages: ReadonlyMap<string, MarkdownNode<"root">>;
  /** It is about a SKILL.md without a folder. */
  readonly isLoneFile: boolean;
  /** The files that a lone SKILL.md names. */
  readonly unseenFiles: readonly string[];
  /** The folder that a lone SKILL.md needs, where its name is sound. */
  readonly folderName: string | undefined;
}

export interface FixOutcome {
  readonly type: "fixed";
  readonly texts: ReadonlyMap<string, string>;
  readonly fixed: readonly Finding[];
  readonly dropped: readonly DroppedFix[];
}

export type Outcome =
  | { readonly type: "checked"; readonly report: Report }
  | FixOutcome
  | { readonly type: "failed"; readonly message: string };

/** A source can be large, so it is left out where the worker has it already. */
export type Request = Omit<Job, "source"> & { readonly source: Source | undefined };

export type Reply = Outcome | { readonly type: "ready"; readonly offer: Offer } | { readonly type: "progress" };
