import { defineRule } from "@skillcheck/core";
import { MOST_FINDINGS, scan, SECURITY_RULE } from "../risk.js";
import { madeUp } from "../secrets/made-up.js";
import { privateKeysIn } from "../secrets/private-keys.js";

const pem = (kind: string, body: string, lineEnd = "\n"): string =>
  [`-----BEGIN ${kind} KEY-----`, body, `-----END ${kind} KEY-----`].join(lineEnd);

export const privateKey = defineRule({
  ...SECURITY_RULE,
  name: "private-key",
  severity: "error",
  summary: "No file holds a private key.",
  why: "Whoever installs the skill can pose as the key's owner. The risk is critical.",
  help: "Remove the key and revoke it: it stays in the history and in every copy.",
  supersedes: ["security/hardcoded-credential", "security/vendor-token"],
  messages: { found: () => "This is a private key." },
  check(context) {
    const keys = scan(context).texts.flatMap(({ passage }) => privateKeysIn(passage));
    for (const { value } of keys.slice(0, MOST_FINDINGS))
      context.report("found", value, {}, { risk: "critical", isSecret: true });
  },
  examples: {
    valid: [
      { title: "A key's frame with nothing in it", more: pem("RSA PRIVATE", "<paste the key here>") },
      { title: "A key cut down to a hint", more: pem("PRIVATE", "MIIEvQIBADANBg...") },
      { title: "A public key", files: { "assets/host.pem": pem("PUBLIC", madeUp(64)) } },
    ],
    invalid: [
      { title: "A key file", files: { "assets/deploy": pem("OPENSSH PRIVATE", madeUp(70)) }, marks: madeUp(70) },
      {
        title: "A key in a JSON string",
        files: { "assets/account.json": `{ "private_key": "${pem("PRIVATE", madeUp(64), "\\n")}" }` },
        marks: madeUp(64),
      },
    ],
  },
});
