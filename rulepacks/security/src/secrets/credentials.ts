import { anyOf, definePatterns, pattern } from "@skillcheck/analysis";
import type { Match, Passage } from "@skillcheck/core";
import { isPlaceholder, looksRandom } from "./placeholders.js";
import type { Secret } from "./secret.js";

export interface Credential extends Secret {
  /** It looks chosen by a person rather than drawn at random, and so may be no real one. */
  readonly isWeak: boolean;
}

const KIND_OF_KEY =
  /api|access|secret|private|auth|account|signing|encryption|master|license|app|client|service|admin|subscription/;
const NAME = anyOf(
  /pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd|auth)|secret|token|credentials?/,
  pattern`${KIND_OF_KEY}[_ -]?key|(?<=[a-z]_)key`,
);
/** A suffix, a closing quote or bracket, and a type. */
const REST_OF_NAME = /(?:_(?:base|prod|live|value|v?\d))?\\?["'*`]{0,2}\]?(?:: ?(?:str|string))?/;
const BEFORE_VALUE = anyOf(
  / {0,40}(?::=|=>|=|:(?!-))\*{0,2} {0,40}/, // An assignment
  / is (?=["'`]|\S{16})| (?=["'`][a-z\d]{20})/, // A sentence
  />(?=[^<\s]{6,200}<\/)/, // An XML element
  /(?<=(?:getenv|environ\.get)\(["']\w{1,60}["']), /, // A variable's default
  /(?<=--[a-z-]{5,20}) /, // A flag
);

/** The ways in which a credential is given. Whether the value is a real one is judged afterwards. */
export const CREDENTIAL_FORMS = definePatterns({
  "after its name": {
    pattern: pattern`(?<name>${NAME})${REST_OF_NAME}${BEFORE_VALUE}\\?(?<quote>["'\x60]?)(?<value>[^\s"'\x60\\]{6,512})`,
    example: ["API_KEY=sample", "the token is `sample`", "<secret>sample</secret>", "--password sample"],
  },
  "as a fallback": {
    pattern: pattern`(?<name>${NAME})["')\]]{0,2}(?: (?:\|\||\?\?|or) (?<quote>["'])|:-)(?<value>[^\s"'\x60}]{6,512})`,
    example: ['env.TOKEN ?? "sample"', "${TOKEN:-sample}"],
  },
  "after a user's name": {
    pattern: /auth ?=? ?\( ?(?:["'][^"']{1,80}["']|\w{1,40}), ?(?<quote>["'])(?<value>[^\s"']{6,200})/i,
    example: 'auth=("pilot", "sample")',
  },
  "as a secure string": {
    pattern: /\bConvertTo-SecureString (?:-String |-AsPlainText |-Force ){0,3}(?<quote>["'])(?<value>[^\s"']{6,200})/i,
    example: 'ConvertTo-SecureString "sample"',
  },
  "in a header": {
    pattern: /\b(?<name>Bearer|Authorization["']?: ?["']?(?:Basic|token)) (?<value>[\w.~+/=-]{16,2000})/i,
    example: "Authorization: Bearer sample-sample-sample",
  },
  "in an address": {
    pattern: /:\/\/[\w.%+-]{0,64}:(?<value>[^\s"'`@/]{6,200})@(?<host>[\w.-]{1,100})/,
    example: "postgres://pilot:sample@db.invalid",
  },
  "in curl's user option": {
    pattern:
      / (?:-u|--user) ["']?(?=[^@\s]{1,200}(?:\s|$))[\w.%+-]{0,64}:(?<value>[^\s"'`@/]{6,200})(?<!\/\/\S{1,270})(?=["'\s])/,
    example: "curl -u pilot:sample https://tides.invalid",
  },
});

/** Values that stand for something else. */
const NO_LITERAL = anyOf(
  /^[$%<{[(@*&!#/~.\\:=-](?![^/{}()<>]*[a-z][^/{}()<>]*\d[^/{}()<>]*[A-Z])/, // Syntax, unless a password follows
  /^\$\w+$|\$[{(]|\{\{|\{\w+\}|<\w/, // A variable or a template
  /^[\w.?]+[([]|^\w+(?:\??\.[a-z_]\w{0,30})+!?$/, // A call or a property
  /:\/\/|^arn:|^[\w.-]+\/[a-z_./-]+\d?$/, // An address or a path
  /\.(?:json|pem|key|txt|ya?ml|env|png|jpe?g|svg|pdf|csv|zip|gz|parquet|tfstate)$/, // A file
  /^v?\d+(?:[.:-]\d+)+|^sha\d+[-:]|^0x[\da-f]{40}$/, // A version, a hash or a wallet's address
);
/** Names that end like a credential's and are none, and keys that are meant to be public. */
const HARMLESS_NAME =
  /(?:public(?:key)?|publishable|pub|anon|site|page|next|continuation|sync|cursor|csrf|cache|idempotency|partition|sort|primary|foreign|row|object|file|project|instrumentation|ssh|gpg|max|by)[_-]?$/i;
/** A constant's name, a GraphQL type, a value for tests, text with a variable in it, or words in another script. */
const NOT_CHOSEN = /^[A-Z\d_]+$|^(?:String|Boolean)!$|[Tt]est|\$[A-Z_]{3}|[^ -~]/;
const PUBLIC_VALUE = /^(?:pk_|phc_|[sr]k_test_|ssh-|GTM-)/;
const LOCAL_HOST = /^(?:localhost|127\.0\.0\.1|[\w-]+)$/;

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
  return [...CREDENTIAL_FORMS.findEach(passage)].flat().flatMap(judged);
}
