const TOKEN = /\\[^]|'[^']*'|"[^"]*"|\$\(|\d?[<>]&[\d-]?|&>|(?<!\S)#.*|[^]/g;
const SEPARATOR = /^(?:[\n;|&()`]|\$\()$/;
const KEYWORDS_AND_ASSIGNMENTS = /^(?:(?:if|then|elif|else|do|while|until|time|[!{$]|\w+=\S*)(?:\s+|$))+/;
const NO_COMMAND = /^(?:for|case|fi|done|esac|\})(?:\s|$)|^[\d<>-]/;

const READING_PROGRAMS = new Set(
  `[ [[ : basename cat cd cmp column comm cut date df diff dirname du echo egrep false fgrep file find grep head
  hostname id jq ls nl printf ps pwd readlink realpath rg sed seq sort stat tail test tr tree true type uname uniq wc
  which whoami`.split(/\s+/),
);
const READING_GIT =
  /^git (?:(?:-C \S+|--no-pager) )*(?:(?:blame|cat-file|describe|diff|for-each-ref|grep|log|ls-files|ls-tree|merge-base|reflog|rev-list|rev-parse|shortlog|show|show-ref|status|stash list|worktree list|remote (?:get-url|show)|config --(?:get|list)|(?:branch|tag) (?:-l|--list|--contains|--merged))(?: |$)|(?:branch|remote|tag)(?: -(?:[arv]+|-(?:show-current|all|sort\S*|format\S*)))*$|config [\w.]+$)/;
const VERSION_QUERY = /^(?:\S+ --version|node -v|command -v \S+)$/;
const WRITES = /^find\b.*\s-(?:exec|execdir|ok|delete)\b|^sed\b.*\s(?:-i|--in-place)|>/;

/** The simple commands of a shell text. Claude Code asks permission for each part of a pipeline or a list. */
export function simpleCommandsOf(script: string): string[] {
  const commands = [""];
  for (const [token] of script.matchAll(TOKEN)) {
    if (SEPARATOR.test(token)) commands.push("");
    else if (!token.startsWith("#") || token === "#") commands[commands.length - 1] += token === "\\\n" ? " " : token;
  }
  return commands
    .map((command) => withoutHarmlessRedirects(command).replace(KEYWORDS_AND_ASSIGNMENTS, ""))
    .filter((command) => command !== "" && !NO_COMMAND.test(command));
}

function withoutHarmlessRedirects(command: string): string {
  return command
    .replace(/\s+/g, " ")
    .replace(/ ?(?:[\d&]?> ?\/dev\/null|\d?>&\d)/g, "")
    .trim();
}

/** Whether a simple command only reads, so that Claude Code runs it without a rule. */
export function onlyReads(command: string): boolean {
  const unquoted = command.replace(/'[^']*'|"[^"]*"|<[\w -]{1,40}>/g, "_");
  if (WRITES.test(unquoted)) return false;
  const [program = ""] = unquoted.split(" ", 1);
  return READING_PROGRAMS.has(program) || READING_GIT.test(unquoted) || VERSION_QUERY.test(unquoted);
}

export function isShellLanguage(language: string): boolean {
  return /^(?:bash|sh|zsh|shell|console|!)$/.test(language);
}
