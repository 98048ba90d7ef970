import { messageOf, plural, quote } from "@skillcheck/core";
import { APICallError, RetryError } from "ai";
import type { Endpoint } from "./endpoint.js";
import type { Failure } from "./request.js";

const GENERAL_STATUSES = [401, 402, 403, 404, 405];
/** The statuses for a request that is not accepted. Only the message tells whether the next one would be. */
const REFUSALS = [400, 422];
const NO_CREDIT = /credit|billing|balance|quota|funds|usage limit/i;
const WRONG_SETUP =
  /json.?schema|response.?format|output.?(?:format|config)|structured output|api.?key|not a valid model/i;
const ABOUT_THE_PROMPT = /too (?:long|large|many)|context|tokens|length|content (?:filter|policy|management)|flagged/i;

/** What went wrong with a call, and whether it would go wrong again. */
export function failureOf(error: unknown, endpoint: Endpoint): Failure {
  if (RetryError.isInstance(error)) {
    const last = failureOf(error.lastError, endpoint);
    return { ...last, failure: `${last.failure}, after ${plural(error.errors.length, "try", "tries")}` };
  }
  const { url, key, keyVariable } = endpoint;
  // Some servers repeat the key that they refuse.
  const quoted = (text: string): string => quote(key ? text.replaceAll(key, "***") : text, 200);
  const said = quoted(messageOf(error));
  if (!APICallError.isInstance(error)) return { failure: `the request failed with ${said}` };
  const { host } = new URL(url);
  const { statusCode: status } = error;
  if (status === undefined) return { failure: `${host} cannot be reached (${said})`, recurs: "surely" };
  if (status < 300) {
    // Some servers send their error with a 200, and a proxy its login page. Only the body tells which.
    const body = error.responseBody?.trim();
    return { failure: `the reply of ${host} does not follow the provider's API (${body ? quoted(body) : said})` };
  }
  const hint = status === 401 ? `; check ${keyVariable}` : "";
  return { failure: `${host} replied ${status} ${said}${hint}`, recurs: recurrenceOf(status, error) };
}

function recurrenceOf(status: number, { message, data, responseBody = "" }: APICallError): Failure["recurs"] {
  if (GENERAL_STATUSES.includes(status)) return "surely";
  // OpenAI reports an empty account as a rate limit.
  if (status === 429) return responseBody.includes("insufficient_quota") ? "surely" : undefined;
  if (!REFUSALS.includes(status)) return undefined;
  // The SDK has no message where a server words its errors in a shape of its own.
  const said = data === undefined ? responseBody : message;
  if (NO_CREDIT.test(said) || WRONG_SETUP.test(said)) return "surely";
  return ABOUT_THE_PROMPT.test(said) ? "with-such-a-prompt" : "perhaps";
}
