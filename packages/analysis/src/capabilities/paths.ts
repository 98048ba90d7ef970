import { joinPath, type Passage, type Skill, type SkillFile } from "@skillcheck/core";
import { definePatterns } from "../patterns/index.js";
import type { CapabilityUse } from "./capability.js";

const NAME = String.raw`(?:Application\\? Support|Program Files|[A-Z]\w{0,20}(?: [A-Z]\w{0,20}){1,3}\.app|[\w.@+-]{1,80})`;
const UNIX_ROOT = String.raw`(?<home>~|\$HOME"?|\$\{HOME\}"?)|/(?:etc|var|usr|opt|root|proc|sys|mnt|srv|tmp|home|Users|Library|Applications|System|Volumes)`;
const WINDOWS_ROOT = String.raw`(?<profile>~|%USERPROFILE%|\$env:USERPROFILE)|%(?:LOCAL)?APPDATA%|C:(?=\\{1,2}[A-Z])`;
/** Not the tail of a longer path or address, nor an import's alias such as `from "~/lib"`. */
const START = String.raw`(?<![\w./~:})\]>*-])(?<!from ["'])`;
const OUTSIDE_PATH = definePatterns({
  Unix: {
    pattern: new RegExp(`${START}(?:${UNIX_ROOT})(?:/${NAME}){1,16}`),
    example: ["~/.tides/rc", "/etc/tides.conf"],
  },
  Windows: {
    pattern: new RegExp(String.raw`${START}(?:${WINDOWS_ROOT})(?:(?:/|\\{1,2})${NAME}){1,16}`),
    example: [String.raw`%APPDATA%\Tides`, String.raw`C:\Program Files\Tides`],
  },
});
/** `Path.home() / ".aws" / "config"`, and `join(homedir(), ".aws", "config")`. */
const JOINED_TO_HOME =
  /(?:\bPath\.home\(\)|\bhomedir\(\)|\bexpanduser\(["']~["']\)|\benv\.HOME)(?<steps>(?: ?[/,+] ?["'][\w./ -]{1,80}["']){1,8})/;
const INTERPRETER = /^\/usr\/(?:local\/)?bin\/(?:env|bash|sh|python3?|node)$/;

/** The paths in the home folder and the system's folders. A skill's path to itself is none. */
export function pathsIn(skill: Skill, passage: Passage): CapabilityUse[] {
  const written = OUTSIDE_PATH.findAll(passage).map(({ text, groups, at }) => {
    const home = groups["home"] ?? groups["profile"];
    const path = (home ? `~${text.slice(home.length)}` : text).replace(/\\ /g, " ").replace(/\\+/g, "/");
    // A full stop ends the sentence. Scratch files come and go, so they count as their folder.
    return { value: /^\/tmp\/(?!.*\.\.\/)/.test(path) ? "/tmp" : path.replace(/[./-]{1,8}$/, ""), at };
  });
  const joined = passage.findAll(JOINED_TO_HOME).map(({ groups: { steps = "" }, at }) => {
    const names = [...steps.matchAll(/["']([^"']+)["']/g)].map(([, name]) => name);
    return { value: joinPath("~", names.join("/")), at };
  });
  const isOwn = (path: string): boolean => `${path}/`.includes(`/skills/${skill.name}/`) && !path.includes("/..");
  return [...written, ...joined]
    .filter(({ value }) => !INTERPRETER.test(value) && !isOwn(value))
    .map((use) => ({ kind: "path", ...use }));
}

/** The files that a Markdown file refers to above the skill's own folder. */
export function linksOut(skill: Skill, file: SkillFile): CapabilityUse[] {
  if (!file.isMarkdown || !file.text.includes("../")) return [];
  return skill
    .referencesIn(file)
    .filter(({ target }) => !target.isInsideSkill)
    .map(({ target, at }) => ({ kind: "path", value: target.path, at }));
}
