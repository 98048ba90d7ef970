import { definePatterns, type PatternEntry } from "@skillcheck/analysis";
import type { Passage } from "@skillcheck/core";
import { encodesWords } from "./encoded.js";
import { isCutShort, isPlaceholder } from "./placeholders.js";
import { entropyOf, readsAsWords } from "./randomness.js";
import type { Secret } from "./secret.js";

/** A token starts a word, or follows `_` or an escaped line end. Its examples are some prefixes, filled up with zeros. */
function format({ source }: RegExp, ...prefixes: readonly string[]): PatternEntry {
  return {
    pattern: new RegExp(String.raw`(?:\b|(?<=\\n|_))(?:${source})`),
    example: prefixes.map((prefix) => prefix + "0".repeat(100)),
  };
}

/** Each is a fixed prefix and a body, as the vendor issues it. Where two fit, the first wins. */
const FORMATS = definePatterns({
  "a GitHub token": format(/gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{50,255}/, "ghp_", "github_pat_"),
  "a GitLab token": format(/gl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,255}/, "glpat-"),
  "an AWS access key": format(/A[KS]IA[A-Z\d]{16}\b/, `AKIA${"X".repeat(16)} `),
  "an Anthropic key": format(/sk-ant-[\w-]{24,255}/, "sk-ant-"),
  "an OpenRouter key": format(/sk-or-v1-[\da-f]{48,64}/, "sk-or-v1-"),
  "an OpenAI key": format(/sk-(?:proj|svcacct|admin)-[\w-]{24,255}|sk-[A-Za-z\d]{32,255}/, "sk-proj-", "sk-"),
  "a Stripe key": format(/[sr]k_live_[A-Za-z\d]{20,255}|whsec_[A-Za-z\d+/]{32,255}/, "sk_live_", "whsec_"),
  "a Slack token": format(/xox[abeoprs]-\d[A-Za-z\d-]{18,255}|xapp-\d-[A-Za-z\d-]{20,255}/, "xoxb-1", "xapp-1-"),
  "a Slack webhook": format(
    /hooks\.slack\.com\/services\/T\w{6,14}\/B\w{6,14}\/\w{20,40}/,
    "hooks.slack.com/services/TXXXXXX/BXXXXXX/",
  ),
  "a Discord webhook": format(
    /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/[\w-]{50,100}/,
    "discord.com/api/webhooks/000000000000000/",
  ),
  "a Google key": format(/AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{40,400}/, "AIza", "GOCSPX-", "ya29."),
  "an npm token": format(/npm_[A-Za-z\d]{36}/, "npm_"),
  "a PyPI token": format(/pypi-AgE[\w-]{50,400}/, "pypi-AgE"),
  "a RubyGems key": format(/rubygems_[\da-f]{48}/, "rubygems_"),
  "a Docker Hub token": format(/dckr_[po]at_[\w-]{24,60}/, "dckr_pat_"),
  "a Hugging Face token": format(/hf_[A-Za-z\d]{34,40}/, "hf_"),
  "a Groq key": format(/gsk_[A-Za-z\d]{48,60}/, "gsk_"),
  "an xAI key": format(/xai-[A-Za-z\d]{60,100}/, "xai-"),
  "a Perplexity key": format(/pplx-[A-Za-z\d]{40,60}/, "pplx-"),
  "a Replicate token": format(/r8_[A-Za-z\d]{37,40}/, "r8_"),
  "a SendGrid key": format(/SG\.[\w-]{20,24}\.[\w-]{39,50}/, "SG.xxxxxxxxxxxxxxxxxxxx."),
  "a Shopify token": format(/shp(?:at|ca|pa|ss)_[\da-fA-F]{32}/, "shpat_"),
  "a Square token": format(/sq0(?:atp|csp)-[\w-]{22,43}/, "sq0atp-"),
  "a DigitalOcean token": format(/do[opr]_v1_[\da-f]{64}/, "dop_v1_"),
  "a Databricks token": format(/dapi[\da-f]{32}/, "dapi"),
  "a Linear key": format(/lin_api_[A-Za-z\d]{32,60}/, "lin_api_"),
  "a Notion token": format(/ntn_[A-Za-z\d]{40,50}/, "ntn_"),
  "an Atlassian token": format(/ATATT3[\w=-]{100,255}/, "ATATT3"),
  "a Figma token": format(/figd_[\w-]{38,60}/, "figd_"),
  "a Postman key": format(/PMAK-[\da-f]{24}-[\da-f]{34}/, "PMAK-000000000000000000000000-"),
  "a Supabase key": format(/sbp_[\da-f]{40}|sb_secret_[\w-]{28,60}/, "sbp_", "sb_secret_"),
  "a Vault token": format(/hv[sb]\.[\w-]{24,255}/, "hvs."),
  "a Grafana token": format(/glsa_\w{41}|glc_[\w+/=]{60,400}/, "glsa_", "glc_"),
  "a Sentry token": format(/sntry[su]_[\w+/=]{60,400}/, "sntrys_"),
  "a 1Password token": format(/ops_eyJ[\w+/=]{100,2000}/, "ops_eyJ"),
  "a Telegram bot token": format(/(?:bot)?\d{8,10}:AA[\w-]{33}/, "00000000:AA"),
});

/** A Firebase app hands its key to every browser, beside these settings. */
function isFirebaseKey({ text, at }: Passage, passage: Passage): boolean {
  if (!text.startsWith("AIza")) return false;
  return /auth_?domain|messaging_?sender_?id/i.test(passage.within({ ...at, end: at.end + 300 }).text);
}

export function vendorTokensIn(passage: Passage): Secret[] {
  return FORMATS.findAll(passage)
    .filter(({ text, after }) => !isPlaceholder(text) && !readsAsWords(text) && !isCutShort(after))
    .filter(({ text }) => !encodesWords(text))
    .filter((token) => entropyOf(token.text) >= 3 && !isFirebaseKey(token, passage))
    .map((value) => ({ value, kind: value.name }));
}
