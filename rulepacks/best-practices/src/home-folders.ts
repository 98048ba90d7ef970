import {
  anyOf,
  definePatterns,
  foldersAbove,
  holds,
  isInPersonalWorkspace,
  isKeptForOwnUse,
  pattern,
  perFolder,
  projectOf,
  scriptsOf,
  textAt,
} from "@skillcheck/analysis";
import { contains, escapeRegExp, joinPath, type Match, type Skill, type SkillFile } from "@skillcheck/core";

const HOME = definePatterns({
  "on Linux or macOS": {
    pattern: /(?:(?<![\w.~/}-])|(?<=file:\/\/))\/(?:Users|home)\/(?<user>\w[\w.-]{0,40})(?=[\\/])/,
    example: ["/home/pilot/charts", "file:///Users/pilot/charts"],
  },
  "on Windows": {
    pattern: /\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?<user>\w[\w.-]{0,40})(?=[\\/])/,
    example: String.raw`C:\Users\pilot\charts`,
  },
});
const USER_IN_NOTES = /[\\/](?:Users|home)[\\/]{1,2}(\w[\w.-]{0,40})[\\/]/g;
const NOBODY = pattern`^${anyOf(
  // A stand-in for any user.
  /(?:your|my|some|the|test|app|example|real)?[-_.]?(?:users?)?[-_.]?(?:name)?\d?/,
  /[a-z]|me|you|x+|foo|demo|sample|someone|j(?:ohn|ane)?[._-]?doe|dev|developer|project|path/,
  // The fixed account of a system, a container or a service.
  /shared|public|default|admin|administrator|runner|vscode|node|ubuntu|core|ec2-user|linuxbrew|jovyan|site/,
  /claude|codex|agent|sandbox|oai|coder|codespace|gitpod|nonroot|vagrant|pi|git|deploy|www/,
  /[\w-]*(?:user|admin|agent|bot)/,
)}$`;
const STOCK_NAME = /^(?:alice|bob|carol|john|jane)$/i;
const AS_AN_EXAMPLE =
  /(?:\b(?:e\.g|example|such as|like|not|never|no|avoid|bad|wrong|instead of|hard-?cod\w*)\b|[❌✗]|[예例][:：]|例如|\bUser\W{0,2}:)[^\n]{0,100}$/i;
const FORBIDDEN = /\bdon['’]t (?:include|put|reference|use|write) `?$/i;
/** In a code block: a comment, or a message such as "Saved the chart to …". */
const IS_NO_COMMAND = /(?:^|\s)(?:#|\/\/) [^\n]*$|(?:^|\n)\W*[A-Z][a-z]+:? (?:[\w-]+ ){0,6}(?:at|in|to|from) [^\s\n]*$/;
/** The host's side of a volume, as in `./charts:/home/pilot/charts`, or the container that a file is copied to or from. */
const IN_CONTAINER = /(?:^|[\s"'`=])\.{1,2}(?:\/[\w./-]*)?:$|\b(?:docker|kubectl|podman) cp [^\n]{1,200}:$/;
/** The rest of an application's route, as in `/home/harbours/12` and `/home/harbours/:id`. */
const ENDS_AS_ROUTE = /^\/(?:\d{1,3}|:\w{1,20})(?![\w/.-])/;
const MAKES_ACCOUNT = String.raw`\b(?:useradd|adduser|chown|su|sudo -i?u|User=|USER)\b[^\n/]{0,60}`;

/** On Linux a service has a home as well. The skill is named after it, or sets its account up. */
function isServiceAccount(skill: Skill, file: SkillFile, { text }: Match, user: string): boolean {
  if (!text.startsWith("/home/")) return false;
  const name = String.raw`(?<![\w/])${escapeRegExp(user)}\b`;
  return new RegExp(name, "i").test(skill.name) || new RegExp(MAKES_ACCOUNT + name).test(file.text);
}

/** Whether the path is only shown: in a comment, in sample output, or in the frontmatter as the skill's origin. */
function isOnlyShown(skill: Skill, file: SkillFile, home: Match): boolean {
  if (file === skill.main) {
    if (home.at.start < skill.body.passage.at.start) return !contains(skill.field("hooks") ?? skill.body.passage, home);
    return IS_NO_COMMAND.test(home.before) && skill.body.codeBlocks.some(({ content }) => contains(content, home));
  }
  // Guides are full of sample output, where a stock name is made up.
  if (file.isMarkdown) return STOCK_NAME.test(home.groups["user"] ?? "");
  const script = scriptsOf(skill).find((each) => each.file === file);
  return script ? script.scan.withoutComments.within(home).text !== home.text : IS_NO_COMMAND.test(home.before);
}

const DATA_LANGUAGE = /^(?:json[c5l]?|ya?ml|toml|xml|plist|csv|markdown|md)$/;
const EXAMPLES = /\b(?:examples?|samples?|ejemplos?|exemples?|exemplos?|beispiele?)\b|示例|範例|[用い]例|예시/i;
/** Skills and installed programs are needed for an example to run. Any other path in it stands for the user's own. */
const LEADS_TO_TOOLS = /^\S*?[\\/](?:\.\w|(?:skills|scripts|bin)\b)/;

const LEADS_TO_STAND_IN =
  /^[\w./\\-]*[\\/](?:(?:my|example|sample)[-_]?(?:app|game|project|repo|site)|project|foo)(?![\w-])/;

/** A label that gives no order, as in a message that a program prints. */
const LABELLED = /^\W{0,12}(?:[\p{L} ]{0,30}(?:path|location|output|saved|created|路径|位置))[:：] ?$/iu;

/** Whether a path in SKILL.md is made up, a value in a block of data or of output, or an input under a heading such as "Examples". */
export function isInSample({ body }: Skill, home: Match): boolean {
  if (STOCK_NAME.test(home.groups["user"] ?? "") || LEADS_TO_STAND_IN.test(home.after)) return true;
  if (LEADS_TO_TOOLS.test(home.after)) return false;
  const isLabelled = LABELLED.test(home.before.slice(home.before.lastIndexOf("\n") + 1).trimStart());
  const holdsData = (language: string): boolean =>
    DATA_LANGUAGE.test(language) || (isLabelled && /^(?:text)?$/.test(language));
  return (
    body.codeBlocks.some(({ language, content }) => holdsData(language) && contains(content, home)) ||
    body.sections.some(({ title, depth, content }) => depth > 1 && EXAMPLES.test(title) && contains(content, home))
  );
}

const homesNamedIn = perFolder((tree, folder) =>
  ["AGENTS.md", "CLAUDE.md", "MEMORY.md", "README.md", "TOOLS.md", "USER.md"]
    .flatMap((name) => [...textAt(tree, joinPath(folder, name)).matchAll(USER_IN_NOTES)])
    .flatMap(([, user = ""]) => (NOBODY.test(user) ? [] : user)),
);

/** What a registry's installer leaves in a skill. */
const INSTALL_RECORDS = ["_meta.json", ".clawhub"];

/**
 * Whether the skill is run in its own project, workspace or private collection, and nothing shows that the home is somebody else's: neither
 * a record of its install from a registry, nor notes that name only other homes. The path then works for its user.
 */
export function mayBeOwnersHome(skill: Skill, { groups }: Match): boolean {
  if (projectOf(skill) === undefined && !isInPersonalWorkspace(skill) && !isKeptForOwnUse(skill)) return false;
  const { tree, folder } = skill.source;
  const users = foldersAbove(skill).flatMap((above) => homesNamedIn(tree, above));
  if (users.length > 0) return users.includes(groups["user"] ?? "");
  return !INSTALL_RECORDS.some((name) => holds(tree, folder, name));
}

/** The paths in a file that lead into one person's home folder. */
export function homeFoldersIn(skill: Skill, file: SkillFile): Match[] {
  return HOME.findAll(file.passage).filter((home) => {
    const user = home.groups["user"] ?? "";
    if (NOBODY.test(user) || [AS_AN_EXAMPLE, FORBIDDEN, IN_CONTAINER].some((lead) => lead.test(home.before)))
      return false;
    if (ENDS_AS_ROUTE.test(home.after)) return false;
    return !isOnlyShown(skill, file, home) && !isServiceAccount(skill, file, home, user);
  });
}
