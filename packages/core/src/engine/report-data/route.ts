import type { HostInfo } from "./hosts.js";

export interface RouteMatch {
  readonly name: string;
  readonly path: string;
  /** Comparable only with the other scores for the same request. */
  readonly score: number;
  /** The request's words that the skill shares, each with its part of the score, largest first. */
  readonly words: readonly { readonly word: string; readonly score: number }[];
}

export interface Expectation {
  /** Absent where it is about any of several skills. */
  readonly skill?: string;
  readonly shouldTrigger: boolean;
  readonly passed: boolean;
  /** With a judge: the share of the runs in which the skill was picked. */
  readonly triggerRate?: number;
  /** What happened, in a sentence. */
  readonly message: string;
}

/** How often a skill was picked. `null` stands for no skill. */
export interface PickCount {
  readonly skill: string | null;
  readonly count: number;
}

/** What a model picked for one request, over all runs. */
export interface Judged {
  /** The most frequent first. */
  readonly picks: readonly PickCount[];
  /** The cause, for each call that gave no pick. */
  readonly failures: readonly string[];
}

export interface QueryResult {
  readonly query: string;
  /** The file that a skill ships it in. */
  readonly file?: string;
  /** The first match's name, unless it shares too little with the request. With a judge, its most frequent pick. */
  readonly picked: string | null;
  /** Best first. */
  readonly matches: readonly RouteMatch[];
  readonly judged?: Judged;
  readonly expectation?: Expectation;
}

/** A skill that a model cannot pick. */
export interface LeftOut {
  readonly name: string;
  readonly path: string;
  readonly reason: string;
}

export interface RouteResult {
  readonly version: 1;
  /** What the ranking is and is not, for whoever reads it. */
  readonly note: string;
  /** `skills` counts those that were ranked; `passed` and `failed` count expectations. */
  readonly summary: { readonly skills: number; readonly passed: number; readonly failed: number };
  readonly judge?: RouteJudge;
  /** With the skills' own prompts: each skill that has some. */
  readonly skills?: readonly SkillTriggers[];
  /** With the skills' own prompts: the paths of the skills that have none. */
  readonly untested?: readonly string[];
  readonly unread?: readonly UnreadEvals[];
  readonly queries: readonly QueryResult[];
  readonly leftOut: readonly LeftOut[];
}

/** A skill's file of prompts that could not be read. */
export interface UnreadEvals {
  readonly path: string;
  readonly message: string;
}

/** How one skill's own prompts fared. */
export interface SkillTriggers {
  readonly name: string;
  readonly path: string;
  readonly shouldTrigger: { readonly passed: number; readonly total: number };
  readonly shouldNotTrigger: { readonly passed: number; readonly total: number };
  /** The share of all its prompts that passed. */
  readonly rate: number;
  /** What was picked for the prompts that should have triggered it and did not, the most frequent first. */
  readonly takenBy: readonly PickCount[];
  /** Words of those prompts that its name and description lack, the most telling first. */
  readonly lacks: readonly string[];
}

/** What a host tells its model of the skills. */
export interface ShownListing {
  readonly host: HostInfo;
  /** `name` is what the host calls the skill, and `text` its entry after any cut. */
  readonly entries: readonly { readonly path: string; readonly name: string; readonly text: string }[];
  /** In characters, where the host has one. */
  readonly budget?: number;
  /** The paths of the skills that are listed by name alone, to keep within the budget. */
  readonly nameOnly: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

export interface RouteJudge extends Pick<ShownListing, "host" | "budget" | "nameOnly"> {
  readonly model: string;
  readonly runs: number;
  readonly failedCalls: number;
}

/** A model's answer: the name of one of the entries, `null` for none, or why there is no answer. */
export type Choice = { readonly skill: string | null } | { readonly failure: string };

/** Has a model pick among the entries for each request, `runs` times over. */
export type Picker = (
  entries: ShownListing["entries"],
  requests: readonly string[],
  runs: number,
) => Promise<Choice[][]>;
