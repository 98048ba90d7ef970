import { askClaude, askCodex, askCopilot, CLAUDE, CODEX, COPILOT } from "../hosts.js";
import type { Sandbox } from "../sandbox.js";

/** A marketplace on the disk, and the plugins to install from it. */
export interface Offer {
  readonly folder: string;
  readonly plugins: readonly string[];
}

/** Installs every offer, and returns the host's list of skills as the JSON that it gave. */
type Probe = (sandbox: Sandbox, cwd: string, offers: readonly Offer[]) => Promise<string>;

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
    return JSON.stringify((await askClaude(sandbox, cwd)).commands);
  },
  async codex(sandbox, cwd, offers) {
    await install(sandbox, cwd, offers, CODEX, "add");
    return JSON.stringify(await askCodex(sandbox, cwd));
  },
  async "copilot-cli"(sandbox, cwd, offers) {
    // Its server installs as its commands do, and spares a slow start for each.
    const calls = offers.flatMap(({ folder, plugins }) => [
      { method: "plugins.marketplaces.add", params: { source: folder } },
      ...plugins.map((source) => ({ method: "plugins.install", params: { source } })),
    ]);
    await sandbox.call(cwd, [COPILOT, "--headless", "--stdio", "--no-auto-update"], calls);
    return JSON.stringify(await askCopilot(sandbox, cwd));
  },
};
