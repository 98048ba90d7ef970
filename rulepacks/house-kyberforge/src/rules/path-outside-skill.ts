import { definePatterns } from "@skillcheck/analysis";
import { defineRule, isWithin, joinPath, option, parentOf, quote, relativePath } from "@skillcheck/core";
import type { Match, Skill, SkillFile } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

/** Top folders that hold one machine's files. A URL's route and the scratch folders are not among them. */
const SYSTEM_FOLDER = /\/(?:etc|opt|srv|var|usr|mnt|root|Library|Applications|Volumes)\//;
const PART_OF_THE_SYSTEM = /^\/(?:usr\/s?bin|var\/tmp|etc\/(?:ssl|pki))\//;
const FILE_NAME = /[\w-]\.[a-z]\w{0,7}$/i;
const TOLD_TO_READ = /\]\($|\b(?:see|read|run|load|source|consult|follow|refer to) [`"]?$/i;
const ONLY_MENTIONED = /\b(?:such as|like|e\.g\.|for example|never|not|don't|avoid|reject)(?!\w)(?:(?!\. ).){0,80}$/i;
/** Parts of a path that may take it out of the skill. */
const WAYS_OUT = definePatterns({
  "a parent folder": { pattern: /\.\.\//, example: "../common/notes.md" },
  "a home folder": { pattern: /\/(?:Users|home)\//, example: "/home/pilot/notes.md" },
  "a system folder": { pattern: SYSTEM_FOLDER, example: "/etc/tides/ports.conf" },
  "the plugin's root": { pattern: /PLUGIN_ROOT/, example: "${CLAUDE_PLUGIN_ROOT}/notes.md" },
  "a folder of skills": { pattern: /skills\//, example: "skills/tides/notes.md" },
});
const PATH =
  /(?<![\w/.:}~-])(?:(?<skill>\$\{CLAUDE_SKILL_DIR\}\/|\{baseDir\}\/)|(?<plugin>\$\{?CLAUDE_PLUGIN_ROOT\}?\/))?(?<path>\/?[\w.@-]{1,100}(?:\/[\w.@-]{1,100}){0,20})(?<![.])/;
const SOMEBODYS_HOME =
  /^\/(?:Users|home)\/(?!(?:user(?:name)?|you|me|name|agent|runner|node|app|ubuntu|vscode|linuxbrew|Shared)\/)[\w.-]+\/./;
const TOLD_TO_OPEN =
  /\]\($|\]: $|\b(?:see|read|run|load|source|consult|follow|refer to|use|in|from|at) (?:[\w-]+ ){0,3}[`"]?(?:\w+ )?$/i;

export const pathOutsideSkill = defineRule({
  name: "path-outside-skill",
  severity: "error",
  summary: "The prose points to nothing outside the skill's folder.",
  why: "A skill is installed by copying its folder, so a path into the repository, the plugin, another skill or one machine's system folders breaks on arrival. Paths in fenced examples and the user's own files are left alone.",
  help: "Bring the file into the skill, or name the other skill without a path.",
  ...houseStyle("file-structure"),
  needs: "text",
  supersedes: ["best-practices/path-outside-skill", "spec/reference-missing"],
  options: { exempt: option.strings([], "Files and folders of a skill, beside tests/, that may point outside it.") },
  messages: { outside: ({ text }: { text: string }) => `${quote(text)} is outside the skill.` },
  check({ skill, options: { exempt }, report }) {
    if (skill.layout === "content") return;
    const isExempt = ({ path }: SkillFile): boolean => ["tests", ...exempt].some((place) => isWithin(place, path));
    for (const file of skill.files.filter((each) => each.isMarkdown && !isExempt(each) && WAYS_OUT.test(each.text))) {
      const markdown = skill.markdownOf(file);
      const texts = [
        ...markdown.prose.map(({ source }) => source),
        ...markdown.nodes("definition").map((node) => markdown.passageOf(node)),
      ];
      const paths = texts.filter(({ text }) => WAYS_OUT.test(text)).flatMap((text) => text.findAll(PATH));
      const seen = new Set<string>();
      for (const match of paths.filter((path) => WAYS_OUT.test(path.text) && !path.after.startsWith("]("))) {
        if (seen.has(match.text) || !leavesSkill(skill, file, match)) continue;
        seen.add(match.text);
        report("outside", match, match);
      }
    }
  },
  examples: {
    valid: [
      { title: "A fenced example", more: "```sh\ncat ../moon-phase/SKILL.md\n```", siblings: [{ name: "moon-phase" }] },
      { title: "Up and still inside", files: { "references/ports.md": "See [the steps](../SKILL.md)." } },
      {
        title: "The tests' README",
        files: { "tests/README.md": "Run `../../moon-phase/SKILL.md`." },
        siblings: [{ name: "moon-phase" }],
      },
      { title: "The user's files", more: "Read `~/.config/tides.toml`. Reject names such as `../../etc/passwd`." },
      {
        title: "A route, a scratch file and a warning",
        more: "Get `/api/var/tides` into `/tmp/tides.json`. Never open `/etc/shadow`.",
      },
      {
        title: "A mount, and the system's own files",
        more: "Output lands in `/mnt/session/outputs/`. Trust `/etc/ssl/cert.pem`.",
      },
      { title: "The skill's own path", more: "This is `skills/tide-table/SKILL.md`." },
    ],
    invalid: [
      {
        title: "A link to a sibling",
        more: "See [the moon](../moon-phase/SKILL.md).",
        siblings: [{ name: "moon-phase" }],
        marks: "../moon-phase/SKILL.md",
      },
      { title: "A shared file", more: "Read `../../common/ports.md`.", marks: "../../common/ports.md" },
      {
        title: "From the repository's root",
        more: "Phases: skills/moon-phase/SKILL.md.",
        siblings: [{ name: "moon-phase" }],
        marks: "skills/moon-phase/SKILL.md",
      },
      {
        title: "The plugin's folder",
        more: "Run `${CLAUDE_PLUGIN_ROOT}/bin/tides`.",
        marks: "${CLAUDE_PLUGIN_ROOT}/bin/tides",
      },
      { title: "A system folder", more: "The ports are in `/etc/tides/ports.conf`.", marks: "/etc/tides/ports.conf" },
      { title: "Somebody's home", more: "Open /Users/skipper/ports.csv.", marks: "/Users/skipper/ports.csv" },
    ],
  },
});

function leavesSkill(skill: Skill, file: SkillFile, { groups, before }: Match): boolean {
  const { path = "", plugin, skill: fromSkill } = groups;
  const { folder } = skill.source;
  if (plugin)
    return skill.pluginFolder !== folder && !`/${path}/`.includes(`/${skill.folderName}/`) && path !== "skills";
  if (path.search(SYSTEM_FOLDER) === 0) return isSystemFile(path, before);
  if (path.startsWith("/")) return SOMEBODYS_HOME.test(path);
  if (path.includes("../")) {
    const { isInsideSkill, status } = skill.resolve(fromSkill ? path : `${parentOf(file.path)}/${path}`);
    const isMeant =
      status === "found" || (file === skill.main && (fromSkill !== undefined || TOLD_TO_OPEN.test(before)));
    return !isInsideSkill && isMeant && /\w/.test(path);
  }
  // A path from the repository's root counts where it leads to another skill's folder.
  const top = `/${path.split("/", 1)[0]}/`;
  if (!/(?:^|\/)skills\/./.test(path) || !folder.includes(top)) return false;
  const root = folder.slice(0, folder.lastIndexOf(top)) || "/";
  const { isInsideSkill, status } = skill.resolve(relativePath(folder, joinPath(root, path)));
  return status === "found" && !isInsideSkill;
}

/** A file that the skill relies on. A folder is more often a place that it describes, such as a container's mount. */
function isSystemFile(path: string, before: string): boolean {
  if (PART_OF_THE_SYSTEM.test(path) || ONLY_MENTIONED.test(before)) return false;
  return FILE_NAME.test(path) || TOLD_TO_READ.test(before);
}
