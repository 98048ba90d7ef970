import type { Passage } from "@skillcheck/core";
import { entropyOf, isPlaceholder } from "./placeholders.js";
import type { Secret } from "./secret.js";

/** Each is a fixed prefix and a body, as the vendor issues it. Where two fit, the first wins. */
const FORMATS: readonly (readonly [kind: string, format: RegExp])[] = [
  ["a GitHub token", /gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{50,255}/],
  ["a GitLab token", /gl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,255}/],
  ["an AWS access key", /A[KS]IA[A-Z\d]{16}\b/],
  ["an Anthropic key", /sk-ant-[\w-]{24,255}/],
  ["an OpenRouter key", /sk-or-v1-[\da-f]{48,64}/],
  ["an OpenAI key", /sk-(?:proj|svcacct|admin)-[\w-]{24,255}|sk-[A-Za-z\d]{32,255}/],
  ["a Stripe key", /[sr]k_live_[A-Za-z\d]{20,255}|whsec_[A-Za-z\d+/]{32,255}/],
  ["a Slack token", /xox[abeoprs]-\d[A-Za-z\d-]{18,255}|xapp-\d-[A-Za-z\d-]{20,255}/],
  ["a Slack webhook", /hooks\.slack\.com\/services\/T\w{6,14}\/B\w{6,14}\/\w{20,40}/],
  ["a Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/[\w-]{50,100}/],
  ["a Google key", /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{40,400}/],
  ["an npm token", /npm_[A-Za-z\d]{36}/],
  ["a PyPI token", /pypi-AgE[\w-]{50,400}/],
  ["a RubyGems key", /rubygems_[\da-f]{48}/],
  ["a Docker Hub token", /dckr_[po]at_[\w-]{24,60}/],
  ["a Hugging Face token", /hf_[A-Za-z\d]{34,40}/],
  ["a Groq key", /gsk_[A-Za-z\d]{48,60}/],
  ["an xAI key", /xai-[A-Za-z\d]{60,100}/],
  ["a Perplexity key", /pplx-[A-Za-z\d]{40,60}/],
  ["a Replicate token", /r8_[A-Za-z\d]{37,40}/],
  ["a SendGrid key", /SG\.[\w-]{20,24}\.[\w-]{39,50}/],
  ["a Shopify token", /shp(?:at|ca|pa|ss)_[\da-fA-F]{32}/],
  ["a Square token", /sq0(?:atp|csp)-[\w-]{22,43}/],
  ["a DigitalOcean token", /do[opr]_v1_[\da-f]{64}/],
  ["a Databricks token", /dapi[\da-f]{32}/],
  ["a Linear key", /lin_api_[A-Za-z\d]{32,60}/],
  ["a Notion token", /ntn_[A-Za-z\d]{40,50}/],
  ["an Atlassian token", /ATATT3[\w=-]{100,255}/],
  ["a Figma token", /figd_[\w-]{38,60}/],
  ["a Postman key", /PMAK-[\da-f]{24}-[\da-f]{34}/],
  ["a Supabase key", /sbp_[\da-f]{40}|sb_secret_[\w-]{28,60}/],
  ["a Vault token", /hv[sb]\.[\w-]{24,255}/],
  ["a Grafana token", /glsa_\w{41}|glc_[\w+/=]{60,400}/],
  ["a Sentry token", /sntry[su]_[\w+/=]{60,400}/],
  ["a 1Password token", /ops_eyJ[\w+/=]{100,2000}/],
  ["a Telegram bot token", /(?:bot)?\d{8,10}:AA[\w-]{33}/],
];

const ANY_FORMAT = new RegExp(String.raw`(?:\b|(?<=\\n|_))(?:${FORMATS.map(([, format]) => format.source).join("|")})`);
const SHORTEST_RUN = 20;
const LONGEST_PREFIX = 64;
const REST_OF_RUN = /[\w.:/+=-]*/y;

const isInRun = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57) || code === 45 || code === 95;

/** Every format holds 20 letters, digits, `-` or `_` in a row. Looking from a stretch's far end skips most of the text. */
function aroundLongRuns(passage: Passage): Passage[] {
  const { text } = passage;
  const stretches: Passage[] = [];
  for (let start = 0; start + SHORTEST_RUN <= text.length;) {
    let at = start + SHORTEST_RUN - 1;
    while (at >= start && isInRun(text.charCodeAt(at))) at--;
    if (at < start) {
      REST_OF_RUN.lastIndex = start;
      REST_OF_RUN.test(text);
      at = REST_OF_RUN.lastIndex;
      stretches.push(passage.slice(start - LONGEST_PREFIX, at));
    }
    start = at + 1;
  }
  return stretches;
}

export function vendorTokensIn(passage: Passage): Secret[] {
  const tokens = new Map<number, Secret>();
  for (const value of aroundLongRuns(passage).flatMap((stretch) => stretch.findAll(ANY_FORMAT))) {
    const kind = FORMATS.find(([, format]) => format.exec(value.text)?.index === 0)?.[0];
    if (kind && !isPlaceholder(value.text) && entropyOf(value.text) >= 3) tokens.set(value.at.start, { value, kind });
  }
  return [...tokens.values()];
}
