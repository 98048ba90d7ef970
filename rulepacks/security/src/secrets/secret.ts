import type { Passage } from "@skillcheck/core";

export interface Secret {
  readonly value: Passage;
  /** With its article: "a GitHub token". */
  readonly kind: string;
}
