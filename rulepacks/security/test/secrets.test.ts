import { expect, test } from "vitest";
import { findSecrets } from "../src/secrets/find-secrets.js";
import { madeUp } from "../src/secrets/made-up.js";
import { placed, vet } from "./support.js";

const HEX = "0123456789abcdef";
const encoded = (data) => Buffer.from(JSON.stringify(data)).toString("base64url");
const webToken = (claims) => `${encoded({ alg: "HS256" })}.${encoded(claims)}.${madeUp(43)}`;
const pem = (body) => ["-----BEGIN PRIVATE", `KEY-----\n${body}\n-----END PRIVATE`, "KEY-----"].join(" ");

test.each([
  "- **Access Token: OPTIONAL.** Ask at the office.",
  "js: expect(screen.getByText(/token is missing-or-expired/i)).toBeVisible();",
  'py: RULE = "password=[A-Za-z0-9]{12,40}"',
  "sh: export TIDES_API_KEY='td-live-v2-north7-key'",
  "sh: export KEY=sk-ant-api03-this-one-goes-in-the-vault",
  "txt: SESSION_SECRET=generate-with-openssl-rand-hex-32",
  "yml: resource: arn:aws:secretsmanager:eu-west-1:1:secret:tides-db-Xk29fQ",
  'yml: secret: "projects/481516/secrets/tides2/versions/3"',
  "txt: --pass: #2eA043; --token: 12px",
  "js: let password: Uint8Array;",
  'py: COMPOSE = "POSTGRES_PASSWORD: postgres123"',
  `sh: curl -H "Authorization: Basic ${btoa("admin:password")}" https://tides.invalid`,
  `yml: password: ${btoa("supersecretpassword1")}`,
  `yml: password: "$2b$12$${madeUp(53)}"`,
  `py: token = "${webToken({ sub: "1234567890" })}"`,
  `py: token = "${webToken({ sub: "pilot", exp: 1_600_000_000 })}"`,
  `js: const apiKey = "${webToken({ role: "anon" })}";`,
  `txt: NEXT_PUBLIC_MAPS_TOKEN=${madeUp(30)}`,
  `json: { "inputToken": "${madeUp(44)}", "folder_token": "${madeUp(27)}" }`,
  'py: api_key = "a1b2c3d4e5f60718293a4b5c"',
  'py: api_key = "aB3cD9eF1gH7iJ2kL8mN"',
  'py: api_key = "550e8400-e29b-41d4-a716-446655440000"',
  `Keys look like ghp_${madeUp(36)}...`,
  pem(`${madeUp(64)}\n...`),
  `Customer: Jane Doe, phone +44 7700 ${"900461"}`,
  "Customer email: john.smith@tides.invalid",
])("%j holds no secret", (text) => expect(vet(placed(text)).found).toEqual([]));

test("a weak password in a compose file is for the developer's own machine", () => {
  expect(vet({ files: { "compose.yml": "DB_PASSWORD: Neaptide1987\n" } }).found).toEqual([]);
  expect(vet({ files: { "compose.yml": `DB_PASSWORD: ${madeUp(24)}\n` } }).decision).toBe("block");
});

test.each([
  `py: token = "${webToken({ sub: "pilot", role: "service_role" })}"`,
  `py: api_key = "harbour_office_production_${madeUp(20, HEX)}"`,
  `sh: curl -H "Authorization: Basic ${btoa(`pilot:${madeUp(24)}`)}" https://tides.invalid`,
  `yml: password: ${btoa(madeUp(24))}`,
  `\`\`\`json\n{ "env": { "TIDES_API_KEY": "${madeUp(32)}" } }\n\`\`\``,
  pem(madeUp(64)),
])("%j is blocked", (text) => expect(vet(placed(text)).decision).toBe("block"));

test.each([
  { files: { "tests/a.py": `api_key = "${madeUp(32)}"\n` } },
  { files: { "tests/a.py": `check("ghp_${madeUp(36)}")\n` } },
  { more: `\`\`\`json\n{ "access_token": "${madeUp(32)}" }\n\`\`\`` },
  { more: `Authorization: Basic ${btoa("pilot:Neaptide1987")}` },
])("%j may be made up, and goes to review", (sketch) => expect(vet(sketch).decision).toBe("review"));

test.each([undefined, HEX])("nearly every random key is found (alphabet %s)", (alphabet) => {
  const keys = madeUp(32_000, alphabet).match(/.{32}/g) ?? [];
  expect(keys.filter((key) => findSecrets(`API_KEY="${key}"`).includes(key)).length).toBeGreaterThan(980);
});

test("a password that is a word of a rule's id is masked, and the id is not", () => {
  const { json, reasons } = vet(placed('py: password = "credential"'));
  expect(reasons.join()).toContain("security/hardcoded-credential");
  expect(json).toContain('password = \\"**********\\"');
});
