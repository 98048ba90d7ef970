import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text as textFrom } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** How the server meets one request: with a model's text, with an error, with any body at all, or never. */
export type Move =
  | { text: string; ending?: "refusal" | "length" | "eos" | null; tokensRead?: number }
  | { status: number; message?: string; headers?: Record<string, string> }
  | { raw: string }
  | "hang";

export interface Seen {
  path: string;
  headers: IncomingHttpHeaders;
  body: ReturnType<typeof JSON.parse>;
  system: string;
  user: string;
  rules: string[];
}

const ERROR_TYPES = { 401: "authentication_error", 429: "rate_limit_error", 529: "overloaded_error" };

/** A reply that says "yes" to every question of a request, but for `others`, which are by rule. */
export const answersTo = ({ rules }: Seen, others = {}) => ({
  text: JSON.stringify({
    answers: rules.map((rule) => ({ rule, reason: "Fine.", quotes: [], answer: "yes", ...others[rule] })),
  }),
});

const textOf = (content) => (typeof content === "string" ? content : content.map(({ text }) => text).join(""));

function message({ text, ending, tokensRead = 9 }, { model, tools }) {
  const usesTool = tools && !ending && text.startsWith("{") && text.endsWith("}");
  const content = usesTool
    ? { type: "tool_use", id: "toolu_1", name: tools[0].name, input: JSON.parse(text) }
    : { type: "text", text };
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model,
    content: ending === "refusal" ? [] : [content],
    stop_reason: ending === "length" ? "max_tokens" : (ending ?? (usesTool ? "tool_use" : "end_turn")),
    stop_sequence: null,
    usage: { input_tokens: tokensRead, output_tokens: 9 },
  };
}

function completion({ text, ending, tokensRead = 9 }, { model }) {
  const said = ending === "refusal" ? { content: null, refusal: text } : { content: text, refusal: null };
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message: { role: "assistant", ...said },
        finish_reason: ending === undefined || ending === "refusal" ? "stop" : ending,
      },
    ],
    usage: { prompt_tokens: tokensRead, completion_tokens: 9, total_tokens: tokensRead + 9 },
  };
}

/** A loopback server that speaks Anthropic's Messages API and OpenAI's Chat Completions, until the test ends. */
export async function provider(play: (seen: Seen, index: number) => Move | Promise<Move> = (seen) => answersTo(seen)) {
  const requests: Seen[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(await textFrom(request));
    const isAnthropic = request.url?.startsWith("/v1/messages");
    const system = textOf(isAnthropic ? body.system : body.messages[0].content);
    const rules = [...system.matchAll(/"rule": "(.+)"/g)].map(([, rule]) => rule);
    const user = textOf(body.messages.at(-1).content);
    const seen = { path: request.url, headers: request.headers, body, system, user, rules };
    const move = await play(seen, requests.push(seen) - 1);
    if (move === "hang") return;
    response.setHeader("content-type", "application/json");
    if ("raw" in move) return void response.end(move.raw);
    if ("text" in move) return void response.end(JSON.stringify((isAnthropic ? message : completion)(move, body)));
    const error = { type: ERROR_TYPES[move.status] ?? "api_error", message: move.message ?? "No." };
    response.writeHead(move.status, move.headers);
    response.end(
      JSON.stringify(isAnthropic ? { type: "error", error } : { error: { ...error, param: null, code: null } }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}
