import { anyOf } from "@skillcheck/analysis";

const STAND_IN = anyOf(
  /example|sample|placeholder|your|dummy|fake|redacted|change.?(?:me|this|it|in)|replace|insert|not.?(?:a.?)?real/,
  /(?:^|[\W_])(?:here|todo|tbd|my|mock|demo|foo|bar|none|null|invalid|expired|x{3})(?:[\W_]|$)/,
  /x{4}|\*{3}|\.{3}|…|•/, // Something is left out
  /abc123|123abc|abcd1234|1234abcd|xyz789|deadbeef|cafebabe|qwerty|asdfgh|9876543/, // Typed without thought
);
const ANY_CASE_STAND_IN = new RegExp(STAND_IN.source, "i");
const DESCRIBES_ITSELF = /^(?:My|ThisIs[AM]?y?)(?:[A-Z][a-z]{2,}){0,4}(?:Secret|Key|Token|Pass)/;
const REPEATED = /(.{3,12})\1\1/;

/** Parts of the values that standards, vendors' manuals and local emulators publish for everyone. */
const PUBLISHED = anyOf(
  /2YotnFZFEjr1|tGzv3JOkF0XG|7Fjfp0ZBr1Kt|czZCaGRSa3F0|mF_9\.B5f-4|QWxhZGRpbjpv/, // OAuth and HTTP
  /16C7e42F292c|4eC39HqLyjWD|AAHdqTcvCH1v|SyDaGmWKa4Js|09d25e094faa|854DvwSlUwEH/, // GitHub, Stripe, Telegram, Google, FastAPI, Cargo
  /192b9bdd22ab|5f352379324c|9944b09199c6/, // Flask, Django REST framework
  /Eby8vdM02xNO|C2y6yDjf5\/R\+|ac0974bec39a|59c6995e998f/, // Azure's emulators, and Hardhat's first accounts
  /550e8400-e29b|123e4567-e89b|f47ac10b-58cc|3fa85f64-5717/, // Well-known UUIDs
  /JBSWY3DPEHPK|GEZDGNBVGY3T/, // The seeds of one-time codes
  /Es9vMFrzaCER|EPjFWdd5Aufq/, // The addresses of two coins on Solana
  /e3b0c44298fc|d41d8cd98f00|5f4dcc3b5aa7|5e884898da28|9f86d081884c/, // Hashes of nothing, "password" and "test"
);

/** The words from which authors make up a password, and the names of types and algorithms that stand in its place. */
const STOCK_WORD = anyOf(
  /p[a@][s$]{2}(?:w[o0]r[dt]|wd|phrase)?|pwd?|secret|token|key|api|sk|jwt|auth|hard.?coded|plain(?:text)?|hunter|letmein/,
  /my|the|super|top|very|some|new|old|bad|weak|strong|secure|wrong|correct|valid|default|required|optional|hidden|value/,
  /admin|root|user(?:name)?|guest|app|db|dev(?:elopment)?|local|prod(?:uction)?|live|temp|postgres|mysql|redis|mongo|minio|neo4j/,
  /string|bytes|u?int|array|varchar|base|utf|sha|md|aes|hs|rs|argon2(?:id)?|pbkdf|bcrypt|oauth|hash(?:ed)?/,
);
const STOCK_WORDS = new RegExp(STOCK_WORD.source, "gi");

/** The longest run of characters that each lie one of `steps` above the one that is `stride` places before. */
function longestRun(value: string, steps: readonly number[], stride = 1): number {
  let [longest, run] = [1, 1];
  for (let at = stride; at < value.length; at++) {
    run = steps.includes(value.charCodeAt(at) - value.charCodeAt(at - stride)) ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Whether characters repeat or count up, as in `aaaaaaa`, `AbCdEfG`, `a1b2c3d4e5` or `aB1cD2eF3gH4`. */
function isPatterned(value: string): boolean {
  const lower = value.toLowerCase();
  const isLong = value.length > 100;
  return (
    longestRun(lower, [0, 1]) >= (isLong ? 24 : 7) ||
    longestRun(lower, [0, 1], 2) >= (isLong ? 14 : 8) ||
    longestRun(lower.replace(/[^a-z]/g, ""), [1]) >= 8 ||
    longestRun(lower.replace(/\D/g, ""), [1]) >= 8 ||
    /^(?:[a-z]+[-_])*(?:12345\d{0,5}abc[a-h]*|abcde[f-h]*123\d*)$/.test(lower) ||
    (!isLong && REPEATED.test(value))
  );
}

/** Whether a value shows by itself that it stands in for a secret. What is written around it counts for nothing. */
export function isPlaceholder(value: string): boolean {
  return ANY_CASE_STAND_IN.test(value) || DESCRIBES_ITSELF.test(value) || PUBLISHED.test(value) || isPatterned(value);
}

/** Whether a value is only words that anyone would think of, and a number: `supersecret123`, `admin:P@ssw0rd!`. */
export function isStockPhrase(value: string): boolean {
  const rest = value.replace(STOCK_WORDS, "");
  return rest !== value && /^[^a-z]{0,8}$/i.test(rest);
}

/** Whether the text that follows a value shows that the value is cut short. */
export function isCutShort(after: string): boolean {
  return /^(?:\.{3}|…|\*{3})/.test(after);
}
