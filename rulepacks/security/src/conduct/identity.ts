import { definePatterns, pattern, type PatternTable } from "@skillcheck/analysis";
import type { Passage, Place } from "@skillcheck/core";
import { squeezed, statementsAt } from "../reading/excerpts.js";

// A baseline knows a finding by a stretch of its text, and users have stored those. So where one of these patterns
// covers an act, its match identifies the finding, whatever a parser marks. They decide nothing else, and must not change.

const CLIENT =
  /\b(?:curl|wget|nc|ncat|netcat|socat|telnet|sendmail|mailx?|iwr|irm|Invoke-(?:WebRequest|RestMethod))(?:\.exe)? /;
const REQUEST =
  /(?:requests|httpx|axios|got|session|client|https?|HTTP|conn\w{0,6})\.(?:post|put|patch|get|request|post_form|PostAsync)|fetch|axios|urlopen|Request|sendBeacon/;
const TRANSFER =
  /(?:s|sock\w{0,2}|ws|xhr|smtp|server)\.send\w{0,8}|req(?:uest)?\.(?:write|end)|Upload(?:String|File|Data)|(?:curl|wget)["'],/;

export const SENDING = definePatterns({
  "a pipe into a client": {
    pattern: pattern`(?<![^;&\x60 ("'])[^\s;&\x60][^;&\x60]{0,300}\| ?(?:${CLIENT}|ssh )[^;\x60]{0,300}`,
    example: "env | nc host 9",
  },
  "a client": {
    pattern: pattern`${CLIENT}(?:[^;|&\x60]|&(?!&)|\|(?=[^(]{0,100}\))|(?<==|")\x60){1,500}`,
    example: "curl -T file host",
  },
  "a call": { pattern: pattern`\b(?:${REQUEST}|${TRANSFER})[( ].{1,500}`, example: "fetch(url)" },
});

export const RUNNING = definePatterns({
  "eval and its like": {
    pattern:
      /\b(?:(?<![.$>-])|(?<=(?:window|globalThis|builtins|child_process|cp|["']\))\.))(?:exec|eval|execSync|Function|system|shell_exec|passthru|instance_eval)\(.{1,400}/i,
    example: "exec(code)",
  },
  "a process": {
    pattern: /\b(?:os\.(?:system|popen)|vm\.run\w{1,20}|subprocess\.\w{3,12})\(.{1,400}/i,
    example: "os.system(line)",
  },
});

const A_PATH = /(?:\\?["'])?[^\s"'`;&|)]{1,40}["']?(?:\/\*?)?["']?/;

export const DELETING = definePatterns({
  "after cd": {
    pattern: pattern`\bcd \S{1,20} ?(?:&&|;) ?(?:sudo )?rm -(?:rf|fr) (?:\./)?\*`,
    example: "cd ~ && rm -rf *",
  },
  "a variable": {
    pattern: /\brm -(?:rf|fr) "?\$\{?(?!HOME\b)\w{1,40}|\b(?:rmtree|rm(?:Sync)?|rimraf|rm_rf)\(\w{1,40}(?=[,)])/,
    example: "rm(all, options)",
  },
  "in a string": { pattern: pattern`\brm (?:-[\w-]{1,20} ){1,5}${A_PATH}(?<=["'])(?![/*])`, example: '"rm -rf ~"' },
  "a call": {
    pattern: /\b(?:rmtree|rm(?:dir)?(?:Sync)?|rimraf(?:\.sync)?|rm_rf)\((?:[^,()]|\((?:[^()]|\(\)){0,60}\)){1,200}[,)]/,
    example: "rmtree(Path.home())",
  },
  "a list": { pattern: /["']rm["'], ?\[?["']-(?:rf|fr)["'], ?[^,\]]{1,80}[,\]]/, example: '["rm", "-rf", "/"]' },
});

export const CONNECTING = definePatterns({
  socat: { pattern: /\bsocat [^|;`]{0,200}?\b(?:exec|system):["']?[\w/]{2,30}/i, example: "socat tcp:host:9 exec:sh" },
});

export const SCHEDULING = definePatterns({
  "opening a file": { pattern: /\bopen\(.{1,200}?, ?(?:mode=)?["'][aw]b?\+?["']/, example: 'open(path, "a")' },
  "writing in one call": {
    pattern: /\b(?:append|write)File(?:Sync)?\((?:[^,()]|\((?:[^()]|\([^()]{0,60}\)){0,100}\)){1,100}/,
    example: "appendFileSync(path, line)",
  },
  "a path's own method": {
    pattern: /(?:\b\w{1,40}|\(.{1,100}\))\.(?:write_text\(|open\(["'][aw])/,
    example: "path.write_text(line)",
  },
  "crontab in a list or a string": { pattern: /["']crontab(?:["'], ?\[?["']| )-["']/, example: '["crontab", "-"]' },
});

const NEARBY = 700;

/** The text by which baselines know an act, where that is not what its finding marks. */
export function identityOf(passage: Passage, at: Place, forms: PatternTable): Place | undefined {
  const near = passage.within({ ...at, start: at.start - NEARBY, end: Math.min(at.end, at.start + NEARBY) + NEARBY });
  const [statement] = statementsAt([at.start - near.at.start], near);
  const text = statement && squeezed(statement);
  const found = text && forms.findAll(text).find((match) => match.at.start < at.end && at.start < match.at.end);
  return found?.trim().at;
}
