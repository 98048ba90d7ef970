import { definePatterns, type Command, type Script, type ScriptLanguage } from "@skillcheck/analysis";
import { defineRule, plural, type Match, type Passage, type Skill } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { programsOf } from "../scripts/programs.js";
import { enclosingLines, firstMatches, MOST_MATCHES, shellCommandsOf, statementAt } from "../scripts/statements.js";

const OUTPUT: Readonly<Record<Exclude<ScriptLanguage, "shell">, RegExp>> = {
  python: /(?<![\w.])(?:print|sys\.stdout\.write|click\.echo|json\.dump|csv\.(?:writer|DictWriter))(?=\()/,
  javascript: /\b(?:console\.(?:log|info)|process\.stdout\.write)(?=\()/,
  powershell: /\b(?:Write-(?:Host|Output)|ConvertTo-(?:Json|Csv))\b/i,
};
/** Statements that print data. */
const DATA = definePatterns({
  printedJson: {
    pattern: /^[\w.]+\(\s*(?:`\$\{)?(?:json\.dumps|JSON\.stringify)\(/,
    example: "print(json.dumps(table))",
  },
  writer: { pattern: /^(?:json\.dump|csv\.\w+)\([^]*\bsys\.stdout\b/, example: "csv.writer(sys.stdout)" },
  jq: { pattern: /^jq -c?n/, example: "jq -n {}" },
  echoedJson: { pattern: /^(?:echo|printf) ["']\{\\?"/, example: `echo '{"day": 1}'` },
  converted: { pattern: /^ConvertTo-[^|)]*$/, example: "ConvertTo-Json $table" },
});
const SERIALISED = /\b(?<name>\w{1,40}) = (?:json\.dumps|JSON\.stringify)\(/;
const PRINTED_NAME = /^[\w.]+\((\w+)\)/;
/** A statement up to the first word of the string that it prints, past line breaks, colours and symbols. */
const BEFORE_MESSAGE = /^[\w.-]+[( ]\s*(?:-e )?f?["'`](?:\\n|\$\{\w+\}|[^\w"'`{$]){0,8}/i;
const DIAGNOSTIC = definePatterns({
  level: {
    pattern: /^(?:error|warn(?:ing)?|fatal|info|debug)(?:[:\]]| \w+ing\b)/i,
    example: ["Error: no port", "Error reading it"],
  },
  usage: { pattern: /^usage:/i, example: "Usage: tides PORT" },
  failure: { pattern: /^(?:failed to|could not|cannot|unable to|skipping)\b/i, example: "Could not connect" },
  progress: { pattern: /^[a-z]+ing\b.{0,100}(?:\.\.\.|…)/i, example: "Fetching tides..." },
});
const ELSEWHERE = /stderr|\bfile ?=(?! ?sys\.stdout)|\berr ?= ?True/;
const REDIRECTED = /(?:^|[^2])>|\|(?!\|)/;
const CAPTURED = /(?:\$\(|= ?[^\n=]{0,120}\|?)[ \t]*$/;
/** A condition that chooses between output for a program and output for a person, such as help text. */
const FORMAT_SWITCH = /^\s*(?:\} )?(?:if|elif|else if|case)\b.*(?:json|format|quiet|verbose|help)/i;

function goesToStdout(script: Script, call: Match, statement: Passage): boolean {
  if (script.language === "python" || script.language === "javascript") return !ELSEWHERE.test(statement.text);
  return !REDIRECTED.test(script.scan.code.within(statement).text) && !CAPTURED.test(call.before);
}

function printsToStdout({ name, args, redirects, pipedTo, parent }: Command): boolean {
  const isRedirected = redirects.some(({ operator, descriptor = 1 }) => operator.includes(">") && descriptor === 1);
  return /^(?:echo|printf|jq)$/.test(name) && args.length > 0 && !isRedirected && pipedTo.length === 0 && !parent;
}

function printingStatementsOf(skill: Skill, script: Script): Passage[] {
  if (script.language === "shell") {
    const commands = shellCommandsOf(skill, script).filter(printsToStdout).slice(0, MOST_MATCHES);
    return commands.map(({ written }) => statementAt(script, written));
  }
  return firstMatches(script.scan.code, OUTPUT[script.language]).flatMap((call) => {
    const statement = statementAt(script, call);
    return goesToStdout(script, call, statement) ? statement : [];
  });
}

const isDiagnostic = ({ text }: Passage): boolean =>
  BEFORE_MESSAGE.test(text) && DIAGNOSTIC.test(text.replace(BEFORE_MESSAGE, ""));

const isSwitched = (script: Script, statement: Passage): boolean =>
  enclosingLines(script, statement).some((line) => FORMAT_SWITCH.test(line));

/**
 * The messages that share stdout with data. If the data is one of several formats, later messages belong to another
 * format.
 */
function diagnosticsAmongData(skill: Skill, script: Script): Passage[] {
  const statements = printingStatementsOf(skill, script);
  const serialised = new Set(script.scan.code.findAll(SERIALISED).map(({ groups }) => groups["name"]));
  const data = statements.filter(({ text }) => DATA.test(text) || serialised.has(PRINTED_NAME.exec(text)?.[1] ?? ""));
  const [firstData] = data;
  if (!firstData) return [];
  const diagnostics = statements.filter((statement) => isDiagnostic(statement) && !isSwitched(script, statement));
  if (!data.every((statement) => isSwitched(script, statement))) return diagnostics;
  const scopeOf = (statement: Passage): string | undefined =>
    enclosingLines(script, statement).find((line) => /\b(?:def|function) /.test(line));
  return diagnostics.filter(
    (statement) =>
      statement.at.start < firstData.at.start &&
      scopeOf(statement) === scopeOf(firstData) &&
      !enclosingLines(script, statement).some((line) => /\belse\b/.test(line)),
  );
}

export const scriptMixedStreams = defineRule({
  name: "script-mixed-streams",
  severity: "error",
  ...houseStyle("scripts"),
  summary: "A script that prints JSON or CSV sends its diagnostics to stderr.",
  why: "Whatever reads the data also gets the progress lines and error messages, and fails to parse it.",
  help: "Print this to stderr, and keep stdout for the data.",
  needs: "text",
  messages: {
    mixed: ({ others }: { others: number }) =>
      `This message goes to stdout, where the script also prints its data${others > 0 ? `; it has ${plural(others, "more such message")}` : ""}.`,
  },
  check({ skill, report }) {
    for (const { entry } of programsOf(skill)) {
      const [first, ...others] = diagnosticsAmongData(skill, entry);
      if (first) report("mixed", first, { others: others.length });
    }
  },
  examples: {
    valid: [
      {
        title: "Diagnostics on stderr",
        files: { "scripts/tides.py": 'print("Fetching tides...", file=sys.stderr)\nprint(json.dumps(table))\n' },
      },
      {
        title: "The data goes to a file",
        files: { "scripts/tides.py": 'print("Fetching tides...")\njson.dump(table, out)\n' },
      },
      {
        title: "JSON or a report for people, never both",
        files: {
          "scripts/tides.py":
            'args = parser.parse_args()\nif args.json:\n    print(json.dumps(table))\nelse:\n    print("Warning: a spring tide")\n',
        },
      },
      {
        title: "Help that was asked for",
        files: {
          "scripts/tides.js":
            'if (wantsHelp) {\n  console.log("Usage: tides PORT");\n}\nconsole.log(JSON.stringify(table));\n',
        },
      },
      { title: "JSON that a variable takes", files: { "scripts/tides.sh": 'echo "Sending..."\nbody=$(jq -n {})\n' } },
    ],
    invalid: [
      {
        title: "Progress before the data",
        files: { "scripts/tides.py": 'print("Fetching tides...")\nprint(json.dumps(table))\n' },
        marks: 'print("Fetching tides...")',
      },
      {
        title: "A warning",
        files: { "scripts/tides.js": "console.log(`Warning: ${gaps} gaps`);\nconsole.log(JSON.stringify(table));\n" },
        marks: "console.log(`Warning: ${gaps} gaps`);",
      },
      {
        title: "Data that is printed from a variable",
        files: { "scripts/tides.py": 'print("Skipping Dover")\ntext = json.dumps(table)\nprint(text)\n' },
        marks: 'print("Skipping Dover")',
      },
      {
        title: "A shell script",
        files: { "scripts/tides.sh": 'echo "[info] cached"\njq -n {}\n' },
        marks: 'echo "[info] cached"',
      },
    ],
  },
});
