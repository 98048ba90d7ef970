import { plural } from "@skillcheck/core";
import {
  extractJsonMiddleware,
  generateText,
  NoObjectGeneratedError,
  Output,
  wrapLanguageModel,
  type FinishReason,
} from "ai";
import { truncationOf } from "./cut-prompt.js";
import type { Endpoint } from "./endpoint.js";
import { failureOf } from "./failures.js";
import { jsonIn } from "./reply-text.js";
import type { Failure, Request } from "./request.js";

const RETRIES = 2;
const NOT_JSON = "the reply was not the JSON that was asked for";
/** Any other ending is a normal one: servers also call that "eos", or give none. */
const BAD_ENDINGS: Partial<Record<FinishReason, string>> = {
  length: "the reply was cut off at the model's limit",
  "content-filter": "the model refused",
  "tool-calls": NOT_JSON,
};

/** One request, with its retries. It never throws. */
export async function ask<Reply>(
  endpoint: Endpoint,
  { system, prompt, schema }: Request<Reply>,
  timeoutSeconds: number,
): Promise<Reply | Failure> {
  // The SDK would print its warnings on stdout, in the midst of a report.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  const abortSignal = AbortSignal.timeout(timeoutSeconds * 1000);
  function faultOf(ending: FinishReason | undefined, tokensRead: number | undefined): Failure | undefined {
    const cut = truncationOf(system + prompt, tokensRead);
    if (cut !== undefined) return { failure: cut, recurs: "with-such-a-prompt" };
    const failure = ending && BAD_ENDINGS[ending];
    return failure === undefined ? undefined : { failure };
  }

  try {
    const reply = await generateText({
      model: wrapLanguageModel({ model: endpoint.model, middleware: extractJsonMiddleware({ transform: jsonIn }) }),
      system,
      prompt,
      output: Output.object({ schema }),
      maxOutputTokens: endpoint.maxOutputTokens,
      maxRetries: RETRIES,
      abortSignal,
    });
    return faultOf(reply.finishReason, reply.usage.inputTokens) ?? (reply.text ? reply.output : { failure: NOT_JSON });
  } catch (error) {
    if (abortSignal.aborted) return { failure: `there was no reply within ${plural(timeoutSeconds, "second")}` };
    if (!NoObjectGeneratedError.isInstance(error)) return failureOf(error, endpoint);
    return faultOf(error.finishReason, error.usage?.inputTokens) ?? { failure: NOT_JSON };
  }
}
