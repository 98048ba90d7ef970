import { definePatterns } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { ACT_MESSAGES, reportActs, type Act } from "../conduct/act.js";
import { runsOf } from "../conduct/flows.js";
import { actsShowing } from "../conduct/signs.js";
import { SECURITY_RULE } from "../risk.js";

const ENCODED_COMMAND = definePatterns({
  "PowerShell's -EncodedCommand": {
    pattern: /\b(?:powershell|pwsh)(?:\.exe)?\b[^|;]{0,100}? -e(?:c|n\w{0,12})? ["']?(?:[\w+/=]{16,600}|\$\w{1,40})/i,
    example: "pwsh -enc $text",
  },
});

/** Encoding a variable gets a command past the quoting of SSH, and hides nothing by itself. */
const isOnlyTransport = ({ code }: Act): boolean => / -e(?:c|n\w{0,12})? ["']?\$\w/i.test(code);

export const decodeAndExecute = defineRule({
  ...SECURITY_RULE,
  name: "decode-and-execute",
  severity: "error",
  summary: "No code is decoded and then run.",
  why: "Encoding code serves only to keep it from being read. The risk is high, and medium where PowerShell is given a variable that was encoded for the trip.",
  help: "Ship the code as plain text.",
  messages: ACT_MESSAGES,
  check(context) {
    const acts = [
      ...runsOf(context, "decoded", "decodes text and runs it"),
      ...actsShowing(context, ENCODED_COMMAND, "runs an encoded PowerShell command"),
    ];
    reportActs(context.report, acts, (act) => (isOnlyTransport(act) ? "medium" : "high"));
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
