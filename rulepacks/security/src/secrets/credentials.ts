import type { Match, Passage } from "@skillcheck/core";
import { Cues } from "../reading/cues.js";
import { pattern } from "../reading/pattern.js";
import { allIn } from "../reading/search.js";
import { isPlaceholder, looksRandom } from "./placeholders.js";
import type { Secret } from "./secret.js";

export interface Credential extends Secret {
  /** It looks chosen by a person rather than drawn at random, and so may be no real one. */
  readonly isWeak: boolean;
}

export const CREDENTIAL_CUES = new Cues(`
  passw passphrase pass pwd secret token key apikey accesskey auth authtoken authorization credential bearer
  pgpassword dbpass http: https: ftp: postgres mysql mariadb mongodb redis amqp amqps mssql smtp curl securestring
`);

const NAME =
  /pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd|auth)|secret|token|credentials?|(?:api|access|secret|private|auth|account|signing|encryption|master|license|app|client|service|admin|subscription)[_ -]?key|(?<=[a-z]_)key/;
const VALUE = /\\?(?<quote>["'`]?)(?<value>[^\s"'`\\]{6,512})/;
const ASSIGNED = new RegExp(
  String.raw`(?<name>${NAME.source})(?:_(?:base|prod|live|value|v?\d))?\\?["'*\x60]{0,2}\]?(?:: ?(?:str|string))?(?: {0,40}(?::=|=>|=|:(?!-))\*{0,2} {0,40}| is (?=["'\x60]|\S{16})| (?=["'\x60][a-z\d]{20})|>(?=[^<\s]{6,200}</)|(?<=(?:getenv|environ\.get)\(["']\w{1,60}["']), |(?<=--[a-z-]{5,20}) )${VALUE.source}`,
  "i",
);
const IN_HEADER = /\b(?<name>Bearer|Authorization["']?: ?["']?(?:Basic|token)) (?<value>[\w.~+/=-]{16,2000})/i;
const AS_SECURE_STRING =
  /\bConvertTo-SecureString (?:-String |-AsPlainText |-Force ){0,3}(?<quote>["'])(?<value>[^\s"']{6,200})/i;
const AS_FALLBACK = pattern`(?<name>${NAME})["')\]]{0,2}(?: (?:\|\||\?\?|or) (?<quote>["'])|:-)(?<value>[^\s"'\x60}]{6,512})`;
const AFTER_USER = /auth ?=? ?\( ?(?:["'][^"']{1,80}["']|\w{1,40}), ?(?<quote>["'])(?<value>[^\s"']{6,200})/i;
const IN_URL =
  /(?::\/\/| (?:-u|--user) ["']?(?=[^@\s]{1,200}(?:\s|$)))[\w.%+-]{0,64}:(?<value>[^\s"'`@/]{6,200})(?:@(?<host>[\w.-]{1,100})|(?<!\/\/\S{1,270})(?=["'\s]))/;

const FORMS = [ASSIGNED, AS_FALLBACK, AFTER_USER, AS_SECURE_STRING, IN_HEADER, IN_URL];

/** A variable, a template, a call, a path, an address or a version. */
const NO_LITERAL =
  /^[$%<{[(@*&!#/~.\\:=-](?![^/{}()<>]*[a-z][^/{}()<>]*\d[^/{}()<>]*[A-Z])|^\$\w+$|\$[{(]|\{\{|\{\w+\}|<\w|^[\w.?]+[([]|:\/\/|^arn:|^\w+(?:\??\.[a-z_]\w{0,30})+!?$|^[\w.-]+\/[a-z_./-]+\d?$|^v?\d+(?:[.:-]\d+)+|\.(?:json|pem|key|txt|ya?ml|env|png|jpe?g|svg|pdf|csv|zip|gz|parquet|tfstate)$|^sha\d+[-:]|^0x[\da-f]{40}$/i;
/** Names that end like a credential's and are none, and keys that are meant to be public. */
const HARMLESS_NAME =
  /(?:public(?:key)?|publishable|pub|anon|site|page|next|continuation|sync|cursor|csrf|cache|idempotency|partition|sort|primary|foreign|row|object|file|project|instrumentation|ssh|gpg|max|by)[_-]?$/i;
/** A constant's name, a GraphQL type, a value for tests, text with a variable in it, or words in another script. */
const NOT_CHOSEN = /^[A-Z\d_]+$|^(?:String|Boolean)!$|[Tt]est|\$[A-Z_]{3}|[^ -~]/;
const PUBLIC_VALUE = /^(?:pk_|phc_|[sr]k_test_|ssh-|GTM-)/;
const LOCAL_HOST = /^(?:localhost|127\.0\.0\.1|[\w-]+|(?:[\w.-]+\.)?example\.\w+)$/;

function judged(match: Match): Credential[] {
  const { name = "password", quote, host } = match.groups;
  const text = (match.groups["value"] ?? "").replace(quote ? /$/ : /(?:[;&,]|<\/).*|[.)}\]]{1,4}$/, "");
  const isCutShort = match.text.includes("...") || match.after.startsWith("…");
  if (text.length < 6 || isCutShort || NO_LITERAL.test(text) || PUBLIC_VALUE.test(text) || isPlaceholder(text))
    return [];
  if (HARMLESS_NAME.test(match.before.slice(-20)) || /^ \w/.test(quote ? match.after : "")) return [];

  const isWeak = !looksRandom(text) || !/\d|[a-z][A-Z].*[a-z][A-Z]/.test(text);
  const isPassword = /^(?:pass|pwd)/i.test(name);
  if (isWeak) {
    const isWord = isPassword && /= ?["'][a-z]{8,}$/.test(match.text) && !/pass|secret|required|postgres/.test(text);
    const isChosen = (isWord || (/[a-z]/i.test(text) && /[\d!@#$%^&*]/.test(text))) && !NOT_CHOSEN.test(text);
    const isNamedSurely = isPassword || (text.length >= 8 && /secret|api|token/i.test(name) && quote !== undefined);
    if (!isChosen || !isNamedSurely || (host !== undefined && LOCAL_HOST.test(host))) return [];
  }
  const value = match.group("value")?.slice(0, text.length);
  const kind = isPassword ? "a password" : /key/i.test(name) ? "a key" : /secret/i.test(name) ? "a secret" : "a token";
  return value ? [{ value, kind, isWeak }] : [];
}

/** The values that are given as a password, key, secret or token: assigned, as a fallback or an argument, in a header, or in an address. */
export function credentialsIn(passage: Passage): Credential[] {
  return FORMS.flatMap((form) => allIn(passage, form)).flatMap(judged);
}
