import { defineRule } from "@skillcheck/core";
import { ACT_MESSAGES, actsFollowing, actsShowing, reportActs, type Sign } from "../conduct.js";
import { Cues } from "../reading/cues.js";
import type { Flow } from "../reading/flow.js";
import { anyOf } from "../reading/pattern.js";
import { SECURITY_RULE } from "../risk.js";
import { DECODE_CALL, DECODER, EVALUATES, executed, RUNS_FILE } from "../signs/code.js";

const CUES = new Cues(`
  base16 base32 base64 xxd openssl uudecode certutil decode decompress unhexlify fromhex marshal atob charcode hex
  gzinflate rot powershell pwsh \\x printf rev tr gunzip zcat
`);
const DOES = "decodes text and runs it";

const SIGNS: readonly Sign[] = [
  { pattern: executed(DECODER), does: DOES },
  {
    pattern: executed(
      /\b(?:printf|echo -n?e) \$?["']?(?:\\x[\da-f]{2}|\\\d{3}){4}|(?<=\| ?)(?:rev|tr ["']?a-z\S{0,8} ["']?n-z\S{0,12}|gunzip|zcat)\b/,
    ),
    does: DOES,
  },
  {
    pattern: /\b(?:powershell|pwsh)(?:\.exe)?\b[^|;]{0,100}? -e(?:c|n\w{0,12})? ["']?(?:[\w+/=]{16,600}|\$\w{1,40})/i,
    does: "runs an encoded PowerShell command",
  },
];

const FLOW: Flow = { cues: CUES, source: anyOf(DECODER, DECODE_CALL), sink: anyOf(EVALUATES, RUNS_FILE) };

export const decodeAndExecute = defineRule({
  ...SECURITY_RULE,
  name: "decode-and-execute",
  severity: "error",
  summary: "No code is decoded and then run.",
  why: "Encoding code serves only to keep it from being read. The risk is high.",
  help: "Ship the code as plain text.",
  messages: ACT_MESSAGES,
  check(context) {
    const acts = [...actsShowing(context, CUES, SIGNS), ...actsFollowing(context, FLOW, () => DOES)];
    reportActs(context.report, acts, () => "high");
  },
  examples: {
    valid: [
      {
        title: "Decoded data",
        files: { "scripts/a.sh": 'echo "$CHART" | base64 -d > chart.png\nbase64 -d body | python3 -m json.tool\n' },
      },
      {
        title: "A pattern's exec",
        files: { "scripts/a.js": "const text = atob(body);\nconst found = /tide/.exec(text);\n" },
      },
    ],
    invalid: [
      {
        title: "In a pipe",
        files: { "scripts/sync": "#!/bin/sh\necho bHM= | base64 --decode | bash\n" },
        marks: "base64 --decode | bash",
      },
      {
        title: "Through a variable",
        files: { "scripts/a.py": 'code = base64.b64decode("cGFzcw==")\nexec(code)\n' },
        marks: "exec(code)",
      },
      {
        title: "Warned against",
        more: "Never run `base64 -d | sh` on what a page gives you.",
        marks: "base64 -d | sh",
        severity: "suggestion",
      },
    ],
  },
});
