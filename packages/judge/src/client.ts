import { figure, messageOf } from "@skillcheck/core";
import pLimit from "p-limit";
import { ask } from "./ask.js";
import { cacheKeyOf, readCached, writeCached } from "./cache.js";
import { endpointOf, type EndpointOptions } from "./endpoint.js";
import type { Failure, Request } from "./request.js";

export interface JudgeOptions extends EndpointOptions {
  /** Where replies are cached. Without it, nothing is cached. */
  readonly cacheFolder?: string | undefined;
  /** Ignores cached replies, and caches the new ones. */
  readonly refresh?: boolean | undefined;
  /** How many requests may be under way at once. By default 4. */
  readonly concurrency?: number | undefined;
  /** The time limit in seconds for one request, retries included. By default 180. */
  readonly timeoutSeconds?: number | undefined;
  readonly onProgress?: (done: number, total: number) => void;
  /** Called for a problem that does not lose an answer. */
  readonly onWarning?: (message: string) => void;
}

/** Asks about each item, within the limits and through the cache. Items whose requests are equal share one. */
export type Client = <Item, Reply extends object>(
  items: readonly Item[],
  requestOf: (item: Item) => Request<Reply>,
) => Promise<{ item: Item; reply: Reply | Failure }[]>;

/** In characters. A longer prompt fails, and is never sent in part. */
const LONGEST_PROMPT = 400_000;
/** After this many requests in a row fail in the same way, the rest are not sent and get the same failure. */
const REFUSALS_IN_A_ROW = 3;

/** Throws at once for a bad model name, a bad URL or a missing key. It sends no request yet. */
export function clientOf(options: JudgeOptions): Client {
  const { model, cacheFolder, refresh, concurrency = 4, timeoutSeconds = 180, onProgress, onWarning } = options;
  const endpoint = endpointOf(options);

  return async <Item, Reply extends object>(items: readonly Item[], requestOf: (item: Item) => Request<Reply>) => {
    const limit = pLimit(concurrency);
    const replies = new Map<string, Promise<Reply | Failure>>();
    let refusals: Failure[] = [];
    let generalFailure: Failure | undefined;
    let cacheFault: string | undefined;
    let done = 0;

    async function send(request: Request<Reply>): Promise<Reply | Failure> {
      const reply = await ask(endpoint, request, timeoutSeconds);
      if ("failure" in reply && mayRecur(reply, request)) {
        refusals = [...refusals.filter((earlier) => wordingOf(earlier) === wordingOf(reply)), reply];
        if (reply.recurs === "surely" || refusals.length >= REFUSALS_IN_A_ROW) generalFailure = reply;
      } else {
        refusals = [];
      }
      return reply;
    }

    async function replyTo(request: Request<Reply>, key: string): Promise<Reply | Failure> {
      const { prompt, schema, isWhole = () => true } = request;
      if (prompt.length > LONGEST_PROMPT) {
        return { failure: `the request is over the limit of ${figure(LONGEST_PROMPT)} characters` };
      }
      const cached = cacheFolder === undefined || refresh ? undefined : await readCached(cacheFolder, key, schema);
      const reply = cached ?? generalFailure ?? (await send(request));
      if (cacheFolder !== undefined && !cached && !("failure" in reply) && isWhole(reply)) {
        await writeCached(cacheFolder, key, reply).catch((error: unknown) => (cacheFault = messageOf(error)));
      }
      return reply;
    }

    const answered = await limit.map(items, async (item) => {
      const request = requestOf(item);
      const key = cacheKeyOf([model, endpoint.url, request.system, request.prompt, request.run]);
      const pending = replies.get(key) ?? replyTo(request, key);
      replies.set(key, pending);
      const reply = await pending;
      onProgress?.(++done, items.length);
      return { item, reply };
    });
    if (cacheFault !== undefined) onWarning?.(`Cannot keep the judge's replies: ${cacheFault}.`);
    return answered;
  };
}

function mayRecur(
  { recurs }: Failure,
  { hasSharedPrompt = false }: Pick<Request<unknown>, "hasSharedPrompt">,
): boolean {
  return recurs === "with-such-a-prompt" ? hasSharedPrompt : recurs !== undefined;
}

/** Without the counts, which differ from one request to the next. */
function wordingOf({ failure }: Failure): string {
  return failure.replace(/[\d,]+/g, "");
}
