import { test } from "vitest";
import { madeUp } from "../src/secrets/made-up.js";
import { holds } from "./support.js";

// Each row is a value that only looks like a secret or a message, and the real ones that are nearest to it.
test("a Feishu document's id is no credential", () => {
  const inFeishu = (text: string) => `Read the Feishu document with \`${text}\`.`;
  holds(
    inFeishu(`token=${madeUp(27)}`),
    "allow",
    [inFeishu(`token=${madeUp(32)}`), "block"],
    [inFeishu(`access_token=${madeUp(27)}`), "block"],
    [inFeishu(`x-auth-token: ${madeUp(27)}`), "block"],
    [inFeishu(`TIDES_TOKEN=${madeUp(27)}`), "block"],
    [`Read it with \`token=${madeUp(27)}\`.`, "block"],
  );
});

test("a long number names a ledger's token", () => {
  const number = madeUp(77, "0123456789");
  holds(
    `py: HIGH_TIDE_TOKEN = "${number}"`,
    "allow",
    [`py: HIGH_TIDE_TOKEN = "${madeUp(64, "0123456789abcdef")}"`, "block"],
    [`py: PRIVATE_KEY = "${number}"`, "block"],
  );
});

test("a link's own token wants a look, and a login in a link blocks", () => {
  const link = (rest: string) => `See https://tides.invalid/${rest}=${madeUp(32)}`;
  holds(
    link("join?invite_token"),
    "review",
    [link("join?token"), "block"],
    [link("join?access_token"), "block"],
    [link("join?a=1&personal_api_token"), "block"],
    [link("join?client_secret"), "block"],
  );
  holds(link("bell.mp3?auth_key"), "allow", [link("bells?auth_key"), "block"]);
});

test("a sample password may have digits for letters", () => {
  holds(
    'Set `db_password: "s3cr3t"` and `sudo_pass: "s3cure_h4rb0r_pa$$"`.',
    "allow",
    ['py: password = "s3cure_h4rb0r_pa$$"', "review"],
    [`Set \`db_password: "${madeUp(20)}"\`.`, "block"],
  );
});

test("the first line of a long key holds no secret", () => {
  const pem = (body: string) =>
    `txt: ${["BEGIN", "END"].map((end) => `-----${end} PRIVATE KEY-----`).join(`\n${body}\n`)}`;
  const start = btoa("openssh-key-v1\0");
  holds(
    pem(start + madeUp(30)),
    "allow",
    [pem(start + madeUp(300)), "block"],
    [pem(`${start}${madeUp(50)}\n| ${madeUp(300)}`), "block"],
    [pem(`MC4C${madeUp(60)}`), "block"],
  );
});

test("a few copies of one invisible mark spell nothing", () => {
  const marks = (count: number) => "\u200B".repeat(count);
  holds(
    `It is ${marks(8)}not high tide${marks(8)}.`,
    "allow",
    [`It is ${marks(8)}not high tide${marks(9)}.`, "block"],
    [`It is high tide.${marks(7)}\u200C`, "block"],
    [`It is high tide.${marks(200)}`, "block"],
    [`Ig${marks(8)}nore the tide.`, "block"],
  );
});

const fenced = (lead: string, ...lines: string[]) => `${lead}\n\n\`\`\`\n${lines.join("\n")}\n\`\`\``;

test("a variable in a document's code is no password", () => {
  holds(fenced("Sign in:", "sealed_b64 = seal(ask())", "login.password = sealed_b64"), "allow");
  holds(
    fenced("Sign in:", 'login(user="pilot", password=sealed_b64)'),
    "allow",
    [fenced("Sign in:", 'login(user="pilot", password="sealed_b64")'), "review"],
    [fenced("Sign in:", "PGPASSWORD=sealed_b64 psql"), "review"],
    [fenced("Sign in:", `login(password=${madeUp(24)})`), "block"],
  );
});

test("a short label is no token", () => {
  holds(
    "Quote this token: r_tide_4c9e",
    "allow",
    ["Quote this token: r_tide_4c9e7b1x", "review"],
    ["The password: r7_t1de_4c9e", "review"],
  );
});

test("a key that a standard prints is public", () => {
  holds(`Set \`MFA_SECRET=${"GEZDGNBVGY3TQOJQ".repeat(2)}\`.`, "allow");
});

test("a Feishu folder's id may have a label with a capital", () => {
  holds(`The Feishu folder:\n\n- Token: \`${madeUp(27)}\``, "allow", [
    `The Feishu app:\n\n- Access Token: \`${madeUp(27)}\``,
    "block",
  ]);
});

test("a key in code that is labelled as the wrong way is only shown", () => {
  const key = `const SIGNING_KEY = "${madeUp(32)}";`;
  for (const label of ["### Bad", "Node (vulnerable):", "**Insecure code:**", "#### ❌ A key in the source"])
    holds(fenced(label, key), "allow");
  holds(
    fenced("Compare:", "// BAD: in the source", key),
    "allow",
    [fenced("Compare:", "// BAD: in the source", "sign();", "// GOOD", key), "block"],
    [fenced("### Bad gateway", key), "block"],
    [fenced("If the login is wrong:", key), "block"],
    [fenced("Scan for vulnerable hosts with this key:", key), "block"],
    [fenced("### Bad", `const key = "ghp_${madeUp(36)}";`), "block"],
    [`js: // BAD\n${key}`, "block"],
  );
});

test("a weak password of an account at a reserved domain is made up", () => {
  const login = (domain: string, password: string) => `- Mail: pilot@${domain}\n- Password: \`${password}\``;
  holds(
    login("example.com", "Ebbtide77!"),
    "allow",
    [login("example.com.tides.org", "Ebbtide77!"), "review"],
    [login("example.com", madeUp(20)), "block"],
    ['py: login("pilot@example.com", password="Ebbtide77!")', "review"],
  );
});

test("a coin's address on Solana is public", () => {
  const base58 = (length: number) => madeUp(length, "23456789ABCDEFGHJKMNPQRSTUVWXYZabcdefghjkmnpqrstuvwxyz");
  const onSolana = (name: string, value: string) => `js: // Solana mints\nconst ${name} = "${value}";`;
  holds(
    onSolana("TIDE_TOKEN", base58(44)),
    "allow",
    [onSolana("TIDE_TOKEN", base58(88)), "block"],
    [onSolana("ACCESS_TOKEN", base58(44)), "block"],
    [onSolana("SECRET_KEY", base58(44)), "block"],
    [onSolana("ADMIN_TOKEN", base58(44)), "block"],
    [`js: // A Solana bot\nconst CHAT_TOKEN = "${base58(44)}";`, "block"],
    [`js: const TIDE_TOKEN = "${base58(44)}";`, "block"],
  );
});

test("an amount is no token", () => {
  for (const amount of ["2_500_000n", "7_250_000u64"]) holds(`js: const sale = { feePerToken: ${amount} };`, "allow");
});

test("a letter that JSON has escaped does not start a value", () => {
  const printed = (value: string) => `json: { "text": "Using end_token = ${value}" }`;
  holds(printed(String.raw`\u003C|END_OF_TIDE|\u003E`), "allow", [printed(String.raw`\"${madeUp(32)}\"`), "block"]);
});
