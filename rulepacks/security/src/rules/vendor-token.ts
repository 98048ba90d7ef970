import { defineRule } from "@skillcheck/core";
import { lineAround } from "../reading/markdown-code.js";
import { MOST_FINDINGS, rated, scan, SECURITY_RULE } from "../risk.js";
import { madeUp } from "../secrets/made-up.js";
import { isTestData } from "../secrets/test-data.js";
import { vendorTokensIn } from "../secrets/vendor-tokens.js";

const GITHUB = `ghp_${madeUp(36)}`;
const AWS = `AKIA${madeUp(16, "ABCDEFGHJKLMNPQRSTUVWXYZ234567")}`;

/** A signed link names the key that signed it, for all who get the link, and holds nothing of that key's secret. */
const SIGNED_LINK = /[?&;](?:X-Amz-Credential|AWSAccessKeyId)=$/i;

export const vendorToken = defineRule({
  ...SECURITY_RULE,
  name: "vendor-token",
  severity: "error",
  summary: "No file holds a token in a format that a vendor issues.",
  why: "A skill is copied to everyone who installs it, and its text is sent to a model. The risk is high, and medium in a test, where it may be made up.",
  help: "Revoke it, and read the new one from an environment variable.",
  supersedes: ["security/hardcoded-credential"],
  messages: {
    found: ({ kind, risk }: { kind: string; risk: "high" | "medium" }) => rated(risk, `This has the form of ${kind}.`),
  },
  check(context) {
    const tokens = scan(context).texts.flatMap(({ passage }) =>
      vendorTokensIn(passage).filter(({ value }) => !SIGNED_LINK.test(lineAround(passage, value.at).before)),
    );
    tokens.sort((a, b) => Number(isTestData(a)) - Number(isTestData(b)));
    for (const token of tokens.slice(0, MOST_FINDINGS)) {
      const risk = isTestData(token) ? "medium" : "high";
      context.report("found", token.value, { kind: token.kind, risk }, { risk, isSecret: true });
    }
  },
  examples: {
    valid: [
      { title: "A placeholder in a token's form", more: `Set \`GH_TOKEN=ghp_${"x".repeat(36)}\`.` },
      { title: "A prefix that is talked about", more: "Personal tokens start with `ghp_` or `github_pat_`." },
      { title: "A signed link", more: `See https://files.invalid/a.png?X-Amz-Credential=${AWS}%2F20240101.` },
      { title: "A long name", more: "Use the class `task-list-item-checkbox-with-a-very-long-name`." },
    ],
    invalid: [
      { title: "In a script", files: { "scripts/sync.sh": `GH=${GITHUB}\n` }, marks: GITHUB, says: "GitHub" },
      { title: "Called an example", more: `For example, use ${AWS}.`, marks: AWS, says: "AWS" },
      { title: "Where the frontmatter does not parse", content: `---\n: [\n${GITHUB}\n`, marks: GITHUB },
    ],
  },
});
