import { definePatterns, type Command, type Script, type ScriptLanguage } from "@skillcheck/analysis";
import { escapeRegExp, spanning, type Match, type Passage, type Skill } from "@skillcheck/core";
import { calleesIn, type Callees } from "./calls.js";
import { enclosingLines, firstMatches, MOST_MATCHES, shellCommandsOf, statementAt } from "./statements.js";

const DELETES_FILES: Readonly<Record<Exclude<ScriptLanguage, "shell">, Callees>> = {
  python: {
    names: definePatterns({
      folder: { pattern: /(?<![\w.])(?:shutil\.)?rmtree(?=\()/, example: "shutil.rmtree()" },
      file: { pattern: /(?<![\w.])os\.(?:remove|removedirs)(?=\()/, example: "os.remove()" },
      path: { pattern: /(?<![\w.])[\w.]{1,60}\.unlink(?=\()/, example: ["os.unlink()", "old.unlink()"] },
    }),
    modules: /\b(?:from (?:os|shutil) import|(?:os|shutil) as)\b|^(?:os|shutil)\./,
  },
  javascript: {
    names: definePatterns({
      node: { pattern: /\b(?:rm|unlink|rimraf)(?:Sync)?(?=\()/, example: "fs.rmSync()" },
      remove: { pattern: /\b(?:fs|Deno)\.remove(?:Sync)?(?=\()/, example: "Deno.remove()" },
    }),
  },
  powershell: { names: definePatterns({ item: { pattern: /\bRemove-Item\b/i, example: "Remove-Item $old" } }) },
};

/** In the pattern, a blank is the gap between two words: a blank, or the quotes and comma of an argument list. */
const asCommand = ({ source }: RegExp): RegExp => new RegExp(source.replaceAll(" ", `(?: |["'], ?["'])`));

const DELETES_ELSEWHERE = definePatterns({
  remoteHistory: { pattern: asCommand(/\bgit push\b.{0,80}(?:--force|--delete|\s-f\b)/), example: "git push --force" },
  localWork: {
    pattern: asCommand(/\bgit (?:reset --hard|clean -\w*f|branch -D)/),
    example: '["git", "reset", "--hard"]',
  },
  resource: {
    pattern: asCommand(
      /\b(?:kubectl|docker|helm|gh|az|aws|gcloud|terraform|pulumi)(?: [\w-]{1,30}){0,3} (?:delete|destroy|uninstall|prune|terminate-instances|s3 r[mb])\b/,
    ),
    example: "az group delete",
  },
  imageOrVolume: { pattern: asCommand(/\bdocker (?:volume rm|rmi)\b/), example: "docker rmi tides" },
  curl: { pattern: asCommand(/\bcurl\b.{0,80}(?:-X|--request) DELETE/), example: "curl -X DELETE" },
  rows: { pattern: /\b(?:DROP (?:TABLE|DATABASE|SCHEMA)|TRUNCATE TABLE|DELETE FROM)\b/, example: "DROP TABLE tides" },
  request: { pattern: /\b(?:requests|httpx|axios)\.delete(?=\()/, example: "requests.delete(url)" },
  method: { pattern: /\bmethod["']? ?[:=] ?["']DELETE/, example: 'method: "DELETE"' },
  cmdlet: { pattern: /\bRemove-(?:Az|AD|Mg)[A-Z]\w+/, example: "Remove-AzResourceGroup" },
});
const EXECUTES =
  /\b(?:run|call|check_call|check_output|Popen|system|exec\w*|spawn\w*|query|psql|mysql|sqlite3)\b.{0,40}$/s;

/** Names of files that a script makes for its own use, and so may remove. */
const OWN_FILES =
  /(?<!at)te?mp(?!l)|scratch|preview|stag(?:e|ing)|(?:work|state)_?dir|cache|(?<!b)lock|pid|sock|\.bak\b|backup|partial|\.log\b|log_?file|marker|probe|build|dist\b/i;
const TIDYING = /\b(?:finally|except|catch|trap|atexit)\b|clean_?up|tear_?down|on_?exit/i;
const CREATES =
  /mk[sd]?temp|Temporary|tmpdir|mkdir|makedirs|New-Item|write|save|copy|\bcp\b|\bmv\b|rename|os\.replace|\bmove|\bopen\(|ZipFile|\bzip\b|symlink|clone|\s>>? ?["$]|\s-o /i;
const CALL_WORDS =
  /^(?:shutil|rmtree|os|path|Path|str|remove|unlink|rm|rf|fs|join|missing_ok|ignore_errors|True|true|force|recursive|Remove|Item|Force|Recurse|null|dev|\w+Sync)$/;

/** Whether the script also creates what the statement deletes, or gives it a path among its own files. */
function isOwnFile({ scan }: Script, statement: Passage): boolean {
  const target = statement.text.match(/[A-Za-z_]\w+/g)?.find((word) => !CALL_WORDS.test(word));
  if (target === undefined) return false;
  return firstMatches(scan.withoutComments, new RegExp(String.raw`\b${escapeRegExp(target)}\b`)).some(
    ({ before, after }) => {
      const [lead, rest = ""] = [before.split("\n").at(-1), after.split("\n", 1)[0]];
      return CREATES.test(`${lead} ${rest}`) || (/^"?\s?=/.test(rest) && OWN_FILES.test(rest));
    },
  );
}

function deletesUsersFiles(script: Script, deletion: Passage): boolean {
  const statement = statementAt(script, deletion);
  const around = enclosingLines(script, deletion);
  const loopsAndTests = around.filter((line) => /^\s*(?:for|if)\b/.test(line));
  if ([statement.text, ...loopsAndTests].some((line) => OWN_FILES.test(line))) return false;
  return !TIDYING.test(around.join("\n")) && !isOwnFile(script, statement);
}

/** A command in a string is advice to the user, unless the string is handed to something that runs it. */
function isExecuted({ scan }: Script, command: Match): boolean {
  return !scan.code.within(command).text.startsWith(" ") || EXECUTES.test(command.before);
}

/** The words with which a shell command deletes files, if it does. */
function deletionBy({ name, program, args, written }: Command): Passage[] {
  if (!program) return [];
  if (name === "rm" || name === "shred") return [program.written];
  const action = args.find(
    ({ text }, index) => text === "-delete" || (text === "rm" && args[index - 1]?.text === "-exec"),
  );
  return name === "find" && action ? [written.within(spanning(program, action))] : [];
}

function deletionsIn(skill: Skill, script: Script): Passage[] {
  if (script.language !== "shell") return calleesIn(script, DELETES_FILES[script.language]);
  return shellCommandsOf(skill, script).flatMap(deletionBy).slice(0, MOST_MATCHES);
}

/** The first place where a script destroys something that it did not make. */
export function destructionIn(skill: Skill, script: Script): Passage | undefined {
  const { withoutComments } = script.scan;
  return (
    DELETES_ELSEWHERE.findAll(withoutComments)
      .slice(0, MOST_MATCHES)
      .find((command) => isExecuted(script, command) && !TIDYING.test(enclosingLines(script, command).join("\n"))) ??
    deletionsIn(skill, script).find((deletion) => deletesUsersFiles(script, deletion))
  );
}
