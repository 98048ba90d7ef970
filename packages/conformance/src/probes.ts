import { basename, dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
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

interface ClaudeReply {
  readonly response?: {
    readonly response?: {
      readonly commands?: readonly { name: string; aliases?: string[]; source?: string; description: string }[];
      readonly skills?: { readonly skillFrontmatter: readonly { name: string; source: string; path?: string }[] };
    };
  };
}

interface CodexReply {
  readonly id?: number;
  readonly result?: { readonly data?: readonly { skills: { path: string; scope: string; description: string }[] }[] };
}

const SHARED_FOLDER = ".agents/skills";
const folderOf = (skillFile: string): string => basename(dirname(skillFile));

/** How each host is asked, by its id. */
export const PROBES: Readonly<Record<string, Probe>> = {
  "claude-code": {
    package: "@anthropic-ai/claude-code",
    skillsFolder: ".claude/skills",
    // It has two lists: the commands that a user can type, and the skills that the model is told of.
    async list(sandbox, root) {
      const replies = await sandbox.talk<ClaudeReply>(
        root,
        [
          "@anthropic-ai/claude-code-linux-x64/claude",
          "-p",
          "--verbose",
          "--input-format=stream-json",
          "--output-format=stream-json",
        ],
        ["initialize", "get_context_usage"].map((subtype) => ({
          type: "control_request",
          request_id: subtype,
          request: { subtype },
        })),
        (lines) => lines.filter(({ response }) => response).length === 2,
      );
      const answers = replies.flatMap(({ response }) => response?.response ?? []);
      const listing = new Map<string, string | null>();
      for (const { path } of answers.flatMap(({ skills }) => skills?.skillFrontmatter ?? [])) {
        if (path) listing.set(folderOf(path), null);
      }
      for (const { name, aliases = [], source, description } of answers.flatMap(({ commands = [] }) => commands)) {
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
      const replies = await sandbox.talk<CodexReply>(
        root,
        [".bin/codex", "app-server"],
        [
          { id: 1, method: "initialize", params: { clientInfo: { name: "skillcheck", version: "0" } } },
          { method: "initialized" },
          { id: 2, method: "skills/list", params: { cwds: [root] } },
        ],
        (lines) => lines.at(-1)?.id === 2,
      );
      const skills = replies.at(-1)?.result?.data?.[0]?.skills ?? [];
      return new Map(
        skills.filter(({ scope }) => scope === "repo").map((skill) => [folderOf(skill.path), skill.description]),
      );
    },
  },
  "gemini-cli": {
    package: "@google/gemini-cli",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const text = await sandbox.output(root, [".bin/gemini", "skills", "list"]);
      const entries = [...text.matchAll(/Description: ([^]*?)\n +Location: +(.+)/g)];
      return new Map(entries.map(([, description = "", path = ""]) => [folderOf(path), description]));
    },
  },
  "copilot-cli": {
    package: "@github/copilot",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const json = await sandbox.output(root, [".bin/copilot", "skill", "list", "--json"]);
      const skills = JSON.parse(json) as { path: string; source: string; description: string }[];
      return new Map(
        skills.filter(({ source }) => source === "project").map((skill) => [basename(skill.path), skill.description]),
      );
    },
  },
  opencode: {
    package: "opencode-ai",
    skillsFolder: SHARED_FOLDER,
    async list(sandbox, root) {
      const json = await sandbox.output(root, ["opencode-linux-x64/bin/opencode", "debug", "skill"]);
      const skills = JSON.parse(json) as { location: string; description?: string }[];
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
        const text = await sandbox.output(root, [".bin/skills", "add", join(root, SHARED_FOLDER, folder), "--list"]);
        const [, entry] = stripVTControlCharacters(text).split("Available Skills\n");
        const [, description] = /^│\n│.*\n│\n([^└]*)/.exec(entry ?? "") ?? [];
        if (description !== undefined) listing.set(basename(folder), description);
      }
      return listing;
    },
  },
};
