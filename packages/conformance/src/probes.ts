import { basename, dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { askClaude, askCodex, askCopilot, askGemini, askOpencode, SKILLS } from "./hosts.js";
import type { Case } from "./inputs/index.js";
import type { Sandbox } from "./sandbox.js";

/** The descriptions that a host lists, by the name of the skill's folder. `null`: it has the skill, but shows none. */
export type Listing = ReadonlyMap<string, string | null>;

interface Probe {
  /** The npm package. Its version is pinned by the host's profile. */
  readonly package: string;
  readonly skillsFolder: string;
  readonly list: (sandbox: Sandbox, root: string, cases: readonly Case[]) => Promise<Listing>;
}

const SHARED_FOLDER = ".agents/skills";
const folderOf = (skillFile: string): string => basename(dirname(skillFile));

/** How each host is asked, by its id. */
export const PROBES: Readonly<Record<string, Probe>> = {
  "claude-code": {
    package: "@anthropic-ai/claude-code",
    skillsFolder: ".claude/skills",
    async list(sandbox, root) {
      const { skills, commands } = await askClaude(sandbox, root);
      const listing = new Map<string, string | null>();
      for (const { path } of skills) if (path) listing.set(folderOf(path), null);
      for (const { name, aliases = [], source, description } of commands) {
        const text = description.replace(/ \(project\)$/, "").replace(/&(?:lt|gt|amp);/g, "");
        if (source === "project") listing.set(aliases[0] ?? name, text);
      }
      return listing;
    },
  },
  codex: {
    package: "@openai/codex",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const skills = await askCodex(sandbox, root);
      return new Map(
        skills.filter(({ scope }) => scope === "repo").map((skill) => [folderOf(skill.path), skill.description]),
      );
    },
  },
  "gemini-cli": {
    package: "@google/gemini-cli",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const skills = await askGemini(sandbox, root);
      return new Map(skills.map(({ path, description }) => [folderOf(path), description]));
    },
  },
  "copilot-cli": {
    package: "@github/copilot",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const skills = await askCopilot(sandbox, root);
      return new Map(
        skills.filter(({ source }) => source === "project").map((skill) => [basename(skill.path), skill.description]),
      );
    },
  },
  opencode: {
    package: "opencode-ai",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const skills = await askOpencode(sandbox, root);
      return new Map(skills.map(({ location, description = "" }) => [folderOf(location), description]));
    },
  },
  "skills-cli": {
    package: "skills",
    skillsFolder: SHARED_FOLDER,
    // Its list shows no paths, so it is handed one folder at a time.
    async list(sandbox, root, cases) {
      const listing = new Map<string, string>();
      for (const { folder } of cases) {
        const text = await sandbox.output(root, [SKILLS, "add", join(root, SHARED_FOLDER, folder), "--list"]);
        const [, entry] = stripVTControlCharacters(text).split("Available Skills\n");
        const [, description] = /^│\n│.*\n│\n([^└]*)/.exec(entry ?? "") ?? [];
        if (description !== undefined) listing.set(basename(folder), description);
      }
      return listing;
    },
  },
};
