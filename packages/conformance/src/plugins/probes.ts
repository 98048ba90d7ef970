import type { Sandbox } from "../sandbox.js";

/** A marketplace on the disk, and the plugins to install from it. */
export interface Offer {
  readonly folder: string;
  readonly plugins: readonly string[];
}

/** Installs every offer, and returns the host's list of skills as the JSON that it gave. */
type Probe = (sandbox: Sandbox, cwd: string, offers: readonly Offer[]) => Promise<string>;

const CLAUDE = "@anthropic-ai/claude-code-linux-x64/claude";
const CODEX = "@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex";
const COPILOT = "@github/copilot-linux-x64/copilot";

async function install(
  sandbox: Sandbox,
  cwd: string,
  offers: readonly Offer[],
  program: string,
  verb: string,
): Promise<void> {
  for (const { folder, plugins } of offers) {
    await sandbox.output(cwd, [program, "plugin", "marketplace", "add", folder]);
    for (const plugin of plugins) await sandbox.output(cwd, [program, "plugin", verb, plugin]);
  }
}

/** By host id. */
export const INSTALL_PROBES: Readonly<Record<string, Probe>> = {
  async "claude-code"(sandbox, cwd, offers) {
    await install(sandbox, cwd, offers, CLAUDE, "install");
    const replies = await sandbox.talk<{ response?: object }>(
      cwd,
      [CLAUDE, "-p", "--verbose", "--input-format=stream-json", "--output-format=stream-json"],
      [{ type: "control_request", request_id: "list", request: { subtype: "initialize" } }],
      (lines) => lines.at(-1)?.response !== undefined,
    );
    return JSON.stringify(replies.at(-1));
  },
  async codex(sandbox, cwd, offers) {
    await install(sandbox, cwd, offers, CODEX, "add");
    const replies = await sandbox.talk<{ id?: number }>(
      cwd,
      [CODEX, "app-server"],
      [
        { id: 1, method: "initialize", params: { clientInfo: { name: "skillcheck", version: "0" } } },
        { method: "initialized" },
        { id: 2, method: "skills/list", params: { cwds: [cwd] } },
      ],
      (lines) => lines.at(-1)?.id === 2,
    );
    return JSON.stringify(replies.at(-1));
  },
  async "copilot-cli"(sandbox, cwd, offers) {
    // Its server installs as its commands do, and spares a slow start for each.
    const calls = offers.flatMap(({ folder, plugins }) => [
      { method: "plugins.marketplaces.add", params: { source: folder } },
      ...plugins.map((source) => ({ method: "plugins.install", params: { source } })),
    ]);
    await sandbox.call(cwd, [COPILOT, "--headless", "--stdio", "--no-auto-update"], calls);
    return sandbox.output(cwd, [COPILOT, "skill", "list", "--json"]);
  },
};
