import type { z } from "zod";

/** One thing to ask a model, which replies in JSON. */
export interface Request<Reply> {
  readonly system: string;
  readonly prompt: string;
  readonly schema: z.ZodType<Reply>;
  /** A reply that is not whole is returned, but not cached. */
  readonly isWhole?: (reply: Reply) => boolean;
  /** Most of the prompt is the same in every request, so a server that cannot take one can take none. */
  readonly hasSharedPrompt?: boolean;
  /** Tells apart equal requests that must each get a reply of their own. */
  readonly run?: number;
}

export interface Failure {
  readonly failure: string;
  /** Whether other requests would fail alike. Absent where the cause lies in one reply, or will pass. */
  readonly recurs?: "surely" | "perhaps" | "with-such-a-prompt";
}
