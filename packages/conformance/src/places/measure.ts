import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { thisMachine } from "@skillcheck/node";
import { askClaude, askCodex, askCopilot, askGemini, askOpencode, CODEX } from "../hosts.js";
import type { Matrix } from "../matrix.js";
import { writeFiles, type Sandbox } from "../sandbox.js";
import { below, ROOT, type Home } from "./home.js";
import { cellOf, LISTING_HOSTS, predictHome } from "./predict.js";

/** Gives the descriptions of some of a host's skills, or the texts that hold them. */
type Probe = (sandbox: Sandbox, cwd: string) => Promise<string[]>;

const enabledOf = (skills: readonly { description?: string; enabled?: boolean }[]): string[] =>
  skills.flatMap(({ description = "", enabled = true }) => (enabled ? description : []));

const LISTED: Readonly<Record<string, Probe>> = {
  "claude-code": async (sandbox, cwd) => enabledOf((await askClaude(sandbox, cwd)).commands),
  codex: async (sandbox, cwd) => enabledOf(await askCodex(sandbox, cwd)),
  "gemini-cli": async (sandbox, cwd) => enabledOf(await askGemini(sandbox, cwd)),
  "copilot-cli": async (sandbox, cwd) => enabledOf(await askCopilot(sandbox, cwd)),
  opencode: async (sandbox, cwd) => enabledOf(await askOpencode(sandbox, cwd)),
};

/** The most tokens that one of these homes' names takes without its description. */
const NAME_TOKENS = 4;

const WITHIN_BUDGET: Readonly<Record<string, Probe>> = {
  async "claude-code"(sandbox, cwd) {
    const { skills } = await askClaude(sandbox, cwd);
    return skills.flatMap(({ path, tokens }) => (path && tokens > NAME_TOKENS ? readFileSync(path, "utf8") : []));
  },
  async codex(sandbox, cwd) {
    const prompt = await sandbox.output(cwd, [CODEX, "debug", "prompt-input"]);
    const roots = new Map([...prompt.matchAll(/`(r\d+)` = `(.+?)`/g)].map(([, alias, folder]) => [alias, folder]));
    return [...prompt.matchAll(/\(file: (r\d+)?(\/.+?)\)/g)].map(([, alias, path]) =>
      readFileSync(`${roots.get(alias) ?? ""}${path}`, "utf8"),
    );
  },
};

/** Sets up each home, and asks the hosts and then `list`, which so sees all that they wrote there. */
export async function measurePlaces(
  sandbox: Sandbox,
  homes: Readonly<Record<string, Home>>,
  onHome: (title: string) => void,
): Promise<Record<"measured" | "predicted", Matrix["rows"]>> {
  const measured: Record<string, Record<string, string>> = {};
  const predicted: typeof measured = {};
  for (const [title, input] of Object.entries(homes)) {
    onHome(title);
    const root = sandbox.folder({});
    const { files, env } = below(root, input);
    const [home, cwd] = [join(root, "home"), join(root, input.cwd ?? "project")];
    writeFiles(root, files);
    for (const folder of [home, cwd]) mkdirSync(folder, { recursive: true });
    const own = sandbox.withOneHome(home, env);
    for (const step of input.steps ?? [])
      await own.output(
        cwd,
        step.map((word) => word.replace(ROOT, root)),
      );

    const cells = LISTING_HOSTS.map(async (host) => {
      const probe =
        input.hosts?.includes(host) === false ? undefined : (input.asksOfBudget ? WITHIN_BUDGET : LISTED)[host];
      return [host, probe ? cellOf(host, await probe(own, cwd)) : "-"] as const;
    });
    measured[title] = Object.fromEntries(await Promise.all(cells));
    predicted[title] = predictHome(input, thisMachine({ cwd, home, env }));
  }
  return { measured, predicted };
}
