import { messageOf, plural, quote } from "@skillcheck/core";
import { APICallError, generateText, NoObjectGeneratedError, Output, RetryError, type FinishReason } from "ai";
import type { Endpoint } from "./endpoint.js";
import { replySchema, type Prompt, type Reply } from "./prompt.js";

export interface Failure {
  readonly failure: string;
  /** Whether the failure would hit every other request too. */
  readonly isGeneral?: boolean;
}

const RETRIES = 2;
const GENERAL_STATUSES = [401, 403, 404];
const ENDINGS: Partial<Record<FinishReason, string>> = {
  length: "the reply was cut off at the model's limit",
  "content-filter": "the model refused",
};

/** One request, with its retries. It never throws. */
export async function ask(endpoint: Endpoint, prompt: Prompt, timeoutSeconds: number): Promise<Reply | Failure> {
  // The SDK would print its warnings on stdout, in the midst of a report.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  const abortSignal = AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    const { model, maxOutputTokens } = endpoint;
    const output = Output.object({ schema: replySchema });
    const reply = await generateText({ ...prompt, model, maxOutputTokens, output, maxRetries: RETRIES, abortSignal });
    return reply.finishReason === "stop" ? reply.output : unusable(reply.finishReason);
  } catch (error) {
    if (abortSignal.aborted) return { failure: `there was no reply within ${plural(timeoutSeconds, "second")}` };
    return failureOf(error, endpoint);
  }
}

function unusable(ending: FinishReason | undefined): Failure {
  return { failure: (ending && ENDINGS[ending]) ?? "the reply was not the JSON that was asked for" };
}

function failureOf(error: unknown, endpoint: Endpoint): Failure {
  if (RetryError.isInstance(error)) {
    const last = failureOf(error.lastError, endpoint);
    return { ...last, failure: `${last.failure}, after ${plural(error.errors.length, "try", "tries")}` };
  }
  if (NoObjectGeneratedError.isInstance(error)) return unusable(error.finishReason);

  const { url, key, keyVariable } = endpoint;
  // Some servers repeat the key that they refuse.
  const said = quote(key ? messageOf(error).replaceAll(key, "***") : messageOf(error), 200);
  if (!APICallError.isInstance(error)) return { failure: `the request failed with ${said}` };
  const { host } = new URL(url);
  const { statusCode: status } = error;
  if (status === undefined) return { failure: `${host} cannot be reached (${said})`, isGeneral: true };
  if (status < 300) return { failure: `the reply of ${host} does not follow the provider's API (${said})` };
  const hint = status === 401 ? `; check ${keyVariable}` : "";
  return { failure: `${host} replied ${status} ${said}${hint}`, isGeneral: GENERAL_STATUSES.includes(status) };
}
