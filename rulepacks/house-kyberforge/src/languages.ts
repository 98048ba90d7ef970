const COMMAND =
  /^(?:\$ )?(?:sudo )?(?:(?:npm|npx|pnpm|yarn|bun|node|deno|pip3?|pipx|uvx?|python3?|pytest|git|gh|docker|kubectl|helm|terraform|cargo|dotnet|mvn|gradle|brew|apt|apt-get|curl|wget|bash|sh|cd|ls|mkdir|chmod|rm|cp|mv|cat|grep|rg|jq|echo|aws|az|gcloud)(?: |$)|go (?:build|run|test|get|mod|install)\b|make(?: [\w-]+)?$|export [A-Z_]+=|\.\/[\w./-]+\.(?:sh|py)\b)/;
/** A key with a short value. "Label: some words, and more" is a note. */
const YAML_LINE = /^\s*(?:- |[a-z][\w.-]*:(?:$| (?:[^\s,]+(?: [^\s,]+){0,2}|"[^"]*"|\[.*\])$))/;
const DRAWING = /[│├└┌─→←↓▼]/;

/** What the first line of a block looks like in each language. */
const OPENINGS: readonly (readonly [language: string, opening: RegExp])[] = [
  ["python", /^(?:from [\w.]+ import |import [\w.]+(?: as \w+)?$|(?:async )?def \w+\(|class \w+(?:\(.*\))?:$|print\()/],
  [
    "javascript",
    /^(?:import .* from ["']|(?:export )?(?:const|let) [\w{[][^=]* = |(?:export )?(?:async )?function \w+\(.*\{$|console\.log\()/,
  ],
  [
    "sql",
    /^(?:SELECT .*\bFROM\b|SELECT [\w*]+,|INSERT INTO |UPDATE \w+ SET |DELETE FROM |(?:CREATE|ALTER) (?:TABLE|INDEX) )/,
  ],
  ["powershell", /^(?:Get|Set|New|Remove|Install|Import|Invoke)-[A-Z]\w+(?: |$)/],
  ["html", /^<(?:!doctype html|html|div|script|form|button|table)\b/i],
  ["xml", /^<\?xml /],
  ["dockerfile", /^FROM [\w./-]+:[\w.-]+/],
];

/** The language that a block is plainly in. Output, diagrams and prose have none. */
export function languageOf(code: string): string | undefined {
  const text = code.trim();
  if (/^(?:\[\s*)?\{\s*"[^"\n]{1,80}"\s*:/.test(text) && /[}\]]$/.test(text)) return "json";
  if (/^#!.{0,20}\b(?:ba|z)?sh\b/.test(text)) return "bash";
  const lines = text
    .split("\n", 40)
    .map((line) => line.slice(0, 200).trimEnd())
    .filter((line) => line !== "" && !/^\s*(?:#|\/\/)/.test(line));
  const [first = ""] = lines;
  if (lines.some((line) => DRAWING.test(line))) return undefined;
  const opened = OPENINGS.find(([, opening]) => opening.test(first))?.[0];
  if (opened) return opened;
  if (COMMAND.test(first)) return "bash";
  const isYaml = /^[a-z][\w-]*:(?: |$)/.test(first) && lines.every((line) => YAML_LINE.test(line));
  return isYaml && lines.length > 1 ? "yaml" : undefined;
}
