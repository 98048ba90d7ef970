import type { SyntaxFault } from "./tree.js";

/** Thrown to give up on a text. */
export class Refusal extends Error {
  readonly kind: SyntaxFault["kind"];
  readonly offset: number;

  constructor(kind: SyntaxFault["kind"], message: string, offset: number) {
    super(message);
    this.kind = kind;
    this.offset = offset;
  }
}

export const tooDeep = (offset: number): Refusal => new Refusal("limit", "The code nests too deeply", offset);
