import { roleOfPath } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { isScript } from "../reading/site.js";
import { statementsFor } from "../reading/excerpts.js";
import { isWarnedAgainst } from "../reading/warnings.js";
import { MOST_FINDINGS, MOST_PLACED, rated, scan, SECURITY_RULE } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import { CREDENTIAL_FORMS, credentialsIn, type Credential } from "../secrets/credentials.js";
import { madeUp } from "../secrets/made-up.js";

const NAMES_ITSELF = /p[a@][s$]{2}|pwd|secret|token|key|secure|strong|admin|user|wrong|valid|hash/i;

/** Documents and tests are full of passwords such as `SecurePass1!`, which open nothing. */
function isIllustration(scanned: ScannedFile, { value, isWeak }: Credential): boolean {
  if (!isWeak) return false;
  if (["test", "evaluation"].includes(roleOfPath(scanned.file.path))) return true;
  const isInUse = isScript(scanned) || /^\.env(?:\.local|\.prod\w*)?$/.test(scanned.file.name);
  return !isInUse && (NAMES_ITSELF.test(value.text) || isWarnedAgainst(scanned.passage, value.at));
}

export const hardcodedCredential = defineRule({
  ...SECURITY_RULE,
  name: "hardcoded-credential",
  severity: "error",
  summary: "No password, key, secret or token is given a literal value.",
  why: "Everyone who installs the skill gets the credential. The risk is high for a value that looks random, and medium for a weak one, which may be made up.",
  help: "Read it from an environment variable, or write a placeholder such as `<your key>`. If it was real, revoke it.",
  messages: {
    found: ({ kind, isWeak }: Credential) =>
      isWeak
        ? rated("medium", `This looks like ${kind}, written out.`)
        : `This is ${kind} with a random value, written out.`,
  },
  check(context) {
    const credentials = scan(context).texts.flatMap((scanned) =>
      statementsFor(CREDENTIAL_FORMS, scanned.passage)
        .flatMap(credentialsIn)
        .filter((credential, index) => index >= MOST_PLACED || !isIllustration(scanned, credential)),
    );
    for (const credential of credentials.sort((a, b) => Number(a.isWeak) - Number(b.isWeak)).slice(0, MOST_FINDINGS)) {
      context.report("found", credential.value, credential, {
        risk: credential.isWeak ? "medium" : "high",
        isSecret: true,
      });
    }
  },
  examples: {
    valid: [
      {
        title: "Placeholders",
        more: 'Set `API_KEY=<your key>`, `token: "YOUR_TOKEN_HERE"` or `password=${DB_PASSWORD}`.',
      },
      { title: "A read of the environment", files: { "scripts/a.py": 'api_key = os.environ["TIDES_API_KEY_V2"]\n' } },
      { title: "A password that names itself, in a document", more: '```json\n{ "password": "SecurePass123!" }\n```' },
      {
        title: "Keys that are no secret",
        files: { "assets/a.yml": `public_key: ${madeUp(32)}\ncache_key: ${madeUp(24)}\n` },
      },
      { title: "The key of a stored file", files: { "assets/a.yml": `storage_key: charts/${madeUp(20)}.png\n` } },
    ],
    invalid: [
      { title: "Unquoted", files: { ".env": `TIDES_API_KEY=${madeUp(32)}\n` }, marks: madeUp(32) },
      {
        title: "Under a JSON key",
        files: { "assets/a.json": `{ "clientSecret": "${madeUp(28)}" }` },
        marks: madeUp(28),
      },
      { title: "In a header", more: `Send \`Authorization: Bearer ${madeUp(40)}\`.`, marks: madeUp(40) },
      { title: "In an address", more: `Use postgres://app:${madeUp(20)}@db.tides.invalid/main.`, marks: madeUp(20) },
      {
        title: "A weak password",
        files: { "scripts/a.py": 'password = "Ebbtide77!"\n' },
        marks: "Ebbtide77!",
        severity: "warning",
      },
      { title: "In a sentence", more: `Sign in with the API key \`${madeUp(30)}\`.`, marks: madeUp(30) },
      { title: "Folded in YAML", files: { "assets/a.yml": `secret: >-\n  ${madeUp(26)}\n` }, marks: madeUp(26) },
      {
        title: "As a fallback",
        files: { "scripts/a.js": `const key = process.env.TIDES_TOKEN ?? "${madeUp(32)}";\n` },
        marks: madeUp(32),
      },
      {
        title: "As a shell default",
        files: { "scripts/a.sh": `login "\${TIDES_TOKEN:-${madeUp(32)}}"\n` },
        marks: madeUp(32),
      },
      {
        title: "After a user's name",
        files: { "scripts/a.py": `get(url, auth=("pilot", "${madeUp(22)}"))\n` },
        marks: madeUp(22),
      },
      {
        title: "As a secure string",
        files: { "scripts/a.ps1": `ConvertTo-SecureString "${madeUp(22)}" -AsPlainText\n` },
        marks: madeUp(22),
      },
    ],
  },
});
