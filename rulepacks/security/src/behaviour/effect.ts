import type { Command } from "@skillcheck/analysis";
import type { Place } from "@skillcheck/core";
import type { Value } from "./value.js";

/** What code does, in the same terms for every language. */
export type Deed =
  | {
      readonly kind: "command";
      readonly command: Command;
      readonly name: string;
      readonly args: readonly Value[];
      readonly input: Value;
    }
  | {
      readonly kind: "send";
      readonly address: Value;
      readonly data: Value;
      /** The part of the data that is no header or address, where that is known. */
      readonly body?: Value | undefined;
      readonly hasBody?: boolean;
    }
  | { readonly kind: "execute"; readonly code: Value }
  | {
      readonly kind: "write";
      readonly path: Value;
      readonly content: Value;
      /** In a shell, the program that gives the content, such as `echo` or `cp`. */
      readonly program?: string | undefined;
      /** For a copy or a move, the path that the content comes from. */
      readonly copiedFrom?: Value | undefined;
    }
  | { readonly kind: "delete-tree"; readonly path: Value };

export type Effect<Kind extends Deed["kind"] = Deed["kind"]> = Extract<Deed, { kind: Kind }> & {
  /** What a finding marks. For what a function does with its arguments, that is the call. */
  readonly at: Place;
  /** The code that does it in the end. */
  readonly doneAt: Place;
  /** Where its pipeline starts. */
  readonly pipelineAt?: Place;
  /** A parser found it in code, so it is no comment, message or pattern. */
  readonly isParsed: boolean;
};

/** In a document, what is this far apart belongs to separate examples. */
export const DOCUMENT_REACH = 1200;
