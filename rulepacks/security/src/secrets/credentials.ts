import { anyOf, definePatterns, pattern } from "@skillcheck/analysis";
import type { Match, Passage } from "@skillcheck/core";
import { decodedText, encodesWords, isHarmlessWebToken } from "./encoded.js";
import { isCutShort, isPlaceholder, isStockPhrase } from "./placeholders.js";
import { looksRandom, readsAsWords } from "./randomness.js";
import type { Secret } from "./secret.js";

export interface Credential extends Secret {
  /** It looks chosen by a person rather than drawn at random, and so may be no real one. */
  readonly isWeak: boolean;
  /** What its name says may be said of an id too, or it opens only something on the user's own machine. */
  readonly isDoubtful: boolean;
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
    pattern: pattern`(?<name>${NAME})${REST_OF_NAME}${BEFORE_VALUE}(?:\\(?![nrt]|u00[\da-f]{2}))?(?<quote>["'\x60]?)(?<value>[^\s"'\x60\\]{6,512})`,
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
      / (?:-u|--user) ["']?(?!\+%)(?=[^@\s]{1,200}(?:\s|$))[\w.%+-]{0,64}:(?<value>[^\s"'`@/]{6,200})(?<!\/\/\S{1,270})(?=["'\s])/,
    example: "curl -u pilot:sample https://tides.invalid",
  },
});

/** Values that stand for something else. */
const NO_LITERAL = anyOf(
  /^[$%<{[(@*&!#/~.\\:=-](?![^/{}()<>a-z]*[a-z][^/{}()<>\d]*\d[^/{}()<>]*[A-Z])/, // Syntax, unless a password follows
  /^\$\w+$|\$[{(]|\{\{|\{\w+\}|^\{[\w.]+\(|<\w/, // A variable or a template
  /[\u0370-\uFFFF]{3}/, // Words in another script
  /^[\w.?]+[([]|^(?![\da-f]{24})\w+(?:\??\.[a-z_]\w{0,30})+!?$/, // A call or a property
  /:\/\/|^arn:|^[\w.-]+\/[a-z_./-]+\d?$/, // An address or a path
  /\.(?:json|pem|key|txt|ya?ml|env|png|jpe?g|svg|pdf|csv|zip|gz|parquet|tfstate)$/, // A file
  /^v?\d+(?:[.:-]\d+)+(?![\da-f-]{12}|:)|^0x[\da-fA-F]{40}$|^T[1-9A-HJ-NP-Za-km-z]{33}$/, // A version or a wallet's address
  /^(?:sha\d+|md5|pbkdf2\w*|scrypt)[-:$]|^\$(?:2[aby]|argon2\w+|pbkdf2[\w-]*|scrypt|[156y]|apr1)\$|^(?:ENC[[(]|AQ[IE][CD]A|Ag[A-C].{200})/, // Hashed or sealed
  /^\d{1,3}(?:_\d{3})+(?:n|[uUlL]{1,2}|_?[iu]\d{2,3})?$/, // A number in groups of three
  /^#[\da-fA-F]{3,8}\b|^\d+(?:\.\d+)?(?:px|r?em|ms|%)/, // A colour or a measure
  /\[\^|\[\w-\w|\(\?[:=!i<]|[\])]\{\d|\.[*+]\??[()]|\/[gimsu]*\)/, // A regular expression
  /^(?:projects|secrets?|kv|op|vault|ssm|env|file|keyring|secretref|urn)[/:]/, // The place where a secret is kept
  /^[A-Z]+(?:_[A-Z\d]+)*_(?:MS|SECS?|SECONDS|MINUTES|HOURS|DAYS|TTL)=\d+$/, // The setting of a lifetime
  /^(?:ar[xX]iv|doi|DOI):/, // A paper
);
/** Code that tests whether something is set: `!!env.SECRET`, `!isBlank(token)`. */
const NEGATION = /^!!?[a-z_]+(?:[A-Z][a-z]+)*(?:(?:\??\.[A-Za-z_]\w*)+(?:$|[([])|[([])/;
/**
 * Names that end like a credential's and are none, and keys that are meant to be public. Only whole words count, since
 * the vendor Ghost ends in "host".
 */
const HARMLESS_NAME = new RegExp(
  pattern`(?<![a-z])${anyOf(
    /public(?:_?key)?|publishable|pub|anon|(?:web)?site|search(?:.?only)?|instrumentation|ssh|gpg|minisign|host|verif(?:y|ication)/,
    /page|pagination|next|continuation|sync|delta|resume|cursor|x?[cx]srf|authenticity|cache|idempotency|dedupe?|lock|by/,
    /partition|sort|primary|foreign|row|object|file|folder|doc(?:ument)?|node|obj|(?:spread)?sheet|image|project|issue|flag/,
    /wiki|bitable|generate/,
    /input|output|base|quote|from|to|sell|buy|reward|collateral|mint/, // A coin's address
  )}{1,2}[_ -]?$|(?:NEXT|EXPO|NUXT)_PUBLIC_\w*$|\barn:\S*$`.source,
  "i",
);
/** A constant's name, a short code, a GraphQL type, a value for tests, a row of keys, text with a variable in it, or words in another script. */
const NOT_CHOSEN = /^[A-Z\d_]+$|^0[\da-f]{7}$|^(?:String|Boolean)!$|[Tt]est|asdf|\$[A-Z_]{3}|[^ -~]/;
/** How a script that fills a form finds the field. */
const FIELD_SELECTOR = /^input#[a-z][a-z_-]*$/;
const PUBLIC_VALUE =
  /^(?:pk[_.-]|phc_|pub[\da-f_]|sb_publishable_|(?:[sr]k_)?test_|sandbox[_-]|ssh-|GTM-|age1|pi_|seti_|tok_)/;
/** In the address of a picture or a download, a token opens only that file, which the link is there to share. */
const SHARED_LINK =
  /(?:\.(?:png|jpe?g|gif|svg|webp|avif|mp[34]|m4a|wav|webm|mov|pdf|zip)|<(?:img|source) [^>]{0,200}\bsrc(?:set)?="[^\s"?]+)\?[^\s"')]*$/i;
/** A page hands a script's `data-` attributes to every visitor. */
const FOR_VISITORS = /<script [^>]{0,300}\bdata-[^\s>]*$/i;
const isSignedLink = ({ before, text, after }: Match): boolean =>
  /[?&][\w-]*$/.test(before) && /[?&](?:x-\w{1,4}-)?(?:expires|signature|sig)=/i.test(before + text + after);
const SAYS_WHAT_IT_IS = /Pass|PASS|passw|P@ss|[Ss][e3]cur[e3]|[Ss][e3]cr[e3]t|[Ss]tr[o0]ng/;
/** A link's parameter such as `invite_token` tracks a visit or opens one page, unless its name tells of a login. */
const LINK_PARAMETER =
  /https?:\/\/\S{1,300}[?&](?![\w-]{0,40}(?:access|auth|api|app|bot|private|refresh|session|user|admin|secur|login|id_))\w{1,20}[_-][a-z]{0,10}$/i;
/** A token that is drawn at random has letters too. A ledger numbers its tokens. */
const NUMBERED = /^\d{40,}$/;
/** Under a name that only says KEY, this is more often a record's id. */
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const LOCAL_HOST = /^(?:127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|[\w-]+)$/;
/** A field such as `asset_key` holds an id as often as a secret. A variable such as `TIDES_KEY` does not. */
const VAGUE_NAME = /^key$/;

/** Short parts that are joined up, as in `q_logs_7d2f`, label something. No service issues so little as a token. */
const LABEL = /^[a-z]{1,6}(?:[_-][a-z\d]{1,6}){2,3}$/;

/** Whether a value that is not random is still one that a person would choose and use. */
function isChosenSecret(text: string, match: Match): boolean {
  const { name = "password", quote, host } = match.groups;
  if (NOT_CHOSEN.test(text) || isStockPhrase(text) || (host !== undefined && LOCAL_HOST.test(host))) return false;
  const isMixed = /[a-z]/i.test(text) && /\d|[!@#$%^&*][a-z]/i.test(text) && !/[<>()|=]/.test(text);
  if (!/^(?:pass|pwd)/i.test(name)) {
    if (LABEL.test(text) && !/secret/i.test(name)) return false;
    return isMixed && text.length >= 8 && /secret|api|token/i.test(name) && quote !== undefined && !readsAsWords(text);
  }
  // On its own, "pass" is more often the opposite of "fail".
  if (/^pass$/i.test(name) && !quote && !match.before.endsWith("_")) return false;
  if (readsAsWords(text) && text.split(/[-_./]/).length > 2) return false;
  return isMixed || (/= ?["'][a-z]{8,}$/.test(match.text) && !/pass|secret/.test(text));
}

function judged(match: Match): Credential[] {
  const { name = "password", quote, host } = match.groups;
  const written = (match.groups["value"] ?? "").replace(quote ? /$/ : /(?:[;&,]|<\/).*|[.)}\]*]{1,4}$/, "");
  if (written.length < 6 || match.text.includes("...") || isCutShort(match.after)) return [];
  if (NO_LITERAL.test(written) || PUBLIC_VALUE.test(written) || isHarmlessWebToken(written)) return [];
  if ((!quote && NEGATION.test(written)) || FIELD_SELECTOR.test(written) || FOR_VISITORS.test(match.before)) return [];
  const isToken = /^token$/i.test(name);
  if ((isToken && NUMBERED.test(written)) || SHARED_LINK.test(match.before) || isSignedLink(match)) return [];
  const wordsBefore = match.before.slice(-80).replace(/(?<=[A-Za-z])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])/g, "_");
  if (HARMLESS_NAME.test(wordsBefore) || (quote ? /^ \w/ : /^ [<>=!]={0,2} /).test(match.after)) return [];

  // Of `user:password` in base64, the password counts.
  const text = decodedText(written)?.replace(/^[\w.@-]*:(?=.)/, "") ?? written;
  if (isPlaceholder(written) || isPlaceholder(text) || encodesWords(written)) return [];
  const isWeak = SAYS_WHAT_IT_IS.test(text) || !looksRandom(text) || !/\d|[a-z][A-Z].*[a-z][A-Z]/.test(text);
  const isBasicHeader = /basic$/i.test(name) && /\d/.test(text) && !isStockPhrase(text) && !NOT_CHOSEN.test(text);
  if (isWeak && !isBasicHeader && !isChosenSecret(text, match)) return [];

  const value = match.group("value")?.slice(0, written.length);
  const isDoubtful =
    VAGUE_NAME.test(name) ||
    (isToken && LINK_PARAMETER.test(match.before)) ||
    (/^key$/i.test(name) && UUID.test(text)) ||
    (host !== undefined && LOCAL_HOST.test(host));
  const isPassword = /^(?:pass|pwd)/i.test(name);
  const kind = isPassword ? "a password" : /key/i.test(name) ? "a key" : /secret/i.test(name) ? "a secret" : "a token";
  return value ? [{ value, kind, isWeak, isDoubtful }] : [];
}

/** The values that are given as a password, key, secret or token: assigned, as a fallback or an argument, in a header, or in an address. */
export function credentialsIn(passage: Passage, file?: Passage): Credential[] {
  return [...CREDENTIAL_FORMS.findEach(passage, file)].flat().flatMap(judged);
}
