import type { Finding, RunResult } from "@skillcheck/core";
import type { HostInfo } from "@skillcheck/pack-portability";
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
  readonly result: RunResult;
  /** What an audit says of the files that belong to no skill. */
  readonly beside: readonly Finding[];
}

export type Outcome =
  | { readonly type: "checked"; readonly report: Report }
  | { readonly type: "fixed"; readonly texts: ReadonlyMap<string, string>; readonly count: number }
  | { readonly type: "failed"; readonly message: string };

/** A source can be large, so it is left out where the worker has it already. */
export type Request = Omit<Job, "source"> & { readonly source: Source | undefined };

export type Reply = Outcome | { readonly type: "ready"; readonly offer: Offer } | { readonly type: "progress" };
