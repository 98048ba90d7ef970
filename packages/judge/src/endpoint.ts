import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { quote, SkillcheckError, unknownName } from "@skillcheck/core";
import type { wrapLanguageModel } from "ai";

type Model = ReturnType<typeof wrapLanguageModel>;

export interface EndpointOptions {
  /** `PROVIDER:MODEL`. */
  readonly model: string;
  /** The API's base URL, in place of the one in `env` or the provider's own. */
  readonly url?: string | undefined;
  /** Where the key and the base URL are looked up. By default `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface Endpoint {
  readonly url: string;
  readonly key: string | undefined;
  readonly keyVariable: string;
  readonly model: Model;
  readonly maxOutputTokens: number | undefined;
}

interface Connection {
  readonly baseURL: string;
  readonly apiKey: string | undefined;
  readonly fetch: typeof fetch;
}

interface Provider {
  readonly variablePrefix: string;
  readonly url: string;
  /** Omitted for an API that does not require it, since that API's models name the parameter differently. */
  readonly maxOutputTokens?: number;
  readonly connect: (connection: Connection, model: string) => Model;
}

const PROVIDERS = new Map<string, Provider>([
  [
    "anthropic",
    {
      variablePrefix: "ANTHROPIC",
      url: "https://api.anthropic.com",
      maxOutputTokens: 8192,
      // Anthropic's own tools take the base URL without the version, and this SDK takes it with.
      connect: ({ baseURL, apiKey = "", fetch }, model) =>
        createAnthropic({ baseURL: baseURL.replace(/(?:\/v1)?$/, "/v1"), apiKey, fetch })(model),
    },
  ],
  [
    "openai",
    {
      variablePrefix: "OPENAI",
      url: "https://api.openai.com/v1",
      connect: (connection, model) =>
        createOpenAICompatible({ ...connection, name: "openai", supportsStructuredOutputs: true })(model),
    },
  ],
]);

export function endpointOf({ model: named, url: given, env = process.env }: EndpointOptions): Endpoint {
  // A local model's name may hold colons of its own.
  const [, name, model] = /^([^:]+):(.+)$/.exec(named) ?? [];
  if (!name || !model) {
    throw new SkillcheckError(
      `The judge ${quote(named)} is not PROVIDER:MODEL. The providers are anthropic and openai.`,
    );
  }
  const provider = PROVIDERS.get(name);
  if (!provider) throw unknownName("provider", name, [...PROVIDERS.keys()]);

  const keyVariable = `${provider.variablePrefix}_API_KEY`;
  const key = env[keyVariable]?.trim() || undefined;
  // An empty URL that was given is a mistake, and never a reason to fall back on the vendor.
  const url = given ?? (env[`${provider.variablePrefix}_BASE_URL`] || provider.url);
  if (!/^https?:\/\/[^/?#@]+(?:[/?#]|$)/i.test(url) || !URL.canParse(url)) {
    throw new SkillcheckError("The judge's base URL must start with http:// or https://, and hold no password.");
  }
  const { origin, pathname, search } = new URL(url);
  const base = origin + pathname.replace(/\/$/, "");
  const mayLackKey = name === "openai" && base !== provider.url;
  if (key === undefined && !mayLackKey) throw new SkillcheckError(`The judge ${named} needs a key in ${keyVariable}.`);
  return {
    url: base + search,
    key,
    keyVariable,
    model: provider.connect({ baseURL: base, apiKey: key, fetch: fetchWith(search) }, model),
    maxOutputTokens: provider.maxOutputTokens,
  };
}

/**
 * The SDK adds its path to the end of the base URL, so the query is put back here. A redirect would take the key and
 * the skill to an address that the user did not name.
 */
function fetchWith(search: string): typeof fetch {
  return (input, init) => fetch(new URL(search, new Request(input).url), { ...init, redirect: "manual" });
}
