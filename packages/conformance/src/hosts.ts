import type { Sandbox } from "./sandbox.js";

/** Each host's program, as a path from `node_modules`. */
export const CLAUDE = "@anthropic-ai/claude-code-linux-x64/claude";
export const CODEX = "@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex";
export const COPILOT = "@github/copilot-linux-x64/copilot";
export const GEMINI = ".bin/gemini";
export const OPENCODE = "opencode-linux-x64/bin/opencode";
export const SKILLS = ".bin/skills";

interface ClaudeCommand {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly source?: string;
  readonly description: string;
}

interface ClaudeSkill {
  readonly name: string;
  readonly path?: string;
  readonly tokens: number;
}

interface ClaudeReply {
  readonly response?: {
    readonly response?: {
      readonly commands?: readonly ClaudeCommand[];
      readonly skills?: { readonly skillFrontmatter: readonly ClaudeSkill[] };
    };
  };
}

/** Claude Code has two lists: the commands that a user can type, and the skills that the model is told of. */
export async function askClaude(
  sandbox: Sandbox,
  cwd: string,
): Promise<{ commands: ClaudeCommand[]; skills: ClaudeSkill[] }> {
  const replies = await sandbox.talk<ClaudeReply>(
    cwd,
    [CLAUDE, "-p", "--verbose", "--input-format=stream-json", "--output-format=stream-json"],
    ["initialize", "get_context_usage"].map((subtype) => ({
      type: "control_request",
      request_id: subtype,
      request: { subtype },
    })),
    (lines) => lines.filter(({ response }) => response).length === 2,
  );
  const answers = replies.flatMap(({ response }) => response?.response ?? []);
  return {
    commands: answers.flatMap(({ commands = [] }) => commands),
    skills: answers.flatMap(({ skills }) => skills?.skillFrontmatter ?? []),
  };
}

interface CodexSkill {
  readonly path: string;
  readonly scope: string;
  readonly description: string;
  readonly enabled: boolean;
}

export async function askCodex(sandbox: Sandbox, cwd: string): Promise<CodexSkill[]> {
  const replies = await sandbox.talk<{ id?: number; result?: { data?: { skills: CodexSkill[] }[] } }>(
    cwd,
    [CODEX, "app-server"],
    [
      { id: 1, method: "initialize", params: { clientInfo: { name: "skillcheck", version: "0" } } },
      { method: "initialized" },
      { id: 2, method: "skills/list", params: { cwds: [cwd] } },
    ],
    (lines) => lines.at(-1)?.id === 2,
  );
  return replies.at(-1)?.result?.data?.[0]?.skills ?? [];
}

export async function askGemini(
  sandbox: Sandbox,
  cwd: string,
): Promise<{ path: string; description: string; enabled: boolean }[]> {
  const text = await sandbox.output(cwd, [GEMINI, "skills", "list"]);
  const entries = text.matchAll(/\[(Enabled|Disabled)\].*\n +Description: ([^]*?)\n +Location: +(.+)/g);
  return [...entries].map(([, state, description = "", path = ""]) => ({
    path,
    description,
    enabled: state === "Enabled",
  }));
}

interface CopilotSkill {
  /** Its folder. */
  readonly path: string;
  readonly source: string;
  readonly description: string;
  readonly enabled: boolean;
}

export async function askCopilot(sandbox: Sandbox, cwd: string): Promise<CopilotSkill[]> {
  return JSON.parse(await sandbox.output(cwd, [COPILOT, "skill", "list", "--json"])) as CopilotSkill[];
}

export async function askOpencode(
  sandbox: Sandbox,
  cwd: string,
): Promise<{ location: string; description?: string }[]> {
  return JSON.parse(await sandbox.output(cwd, [OPENCODE, "debug", "skill"])) as { location: string }[];
}
