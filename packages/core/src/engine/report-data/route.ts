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
  /** What happened, in a sentence. */
  readonly message: string;
}

export interface QueryResult {
  readonly query: string;
  /** The first match's name, unless it shares too little with the request. */
  readonly picked: string | null;
  /** Best first. */
  readonly matches: readonly RouteMatch[];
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
  readonly queries: readonly QueryResult[];
  readonly leftOut: readonly LeftOut[];
}
