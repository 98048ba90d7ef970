import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { SkillcheckError, type MemoryFiles } from "@skillcheck/core";
import type { Case } from "./inputs/index.js";

const TIME_LIMIT_MS = 180_000;
/** The flags for `unshare`. Anyone but root needs a user namespace to get a network namespace. */
export const NO_NETWORK = process.getuid?.() === 0 ? ["--net"] : ["--map-root-user", "--net"];

/** Runs hosts with an empty environment, a throw-away home and no network. */
export class Sandbox {
  readonly #modules: string;
  readonly #scratch: string;
  readonly #home: string | undefined;
  readonly #env: NodeJS.ProcessEnv;

  constructor(modules: string, scratch: string, home?: string, env: NodeJS.ProcessEnv = {}) {
    this.#modules = modules;
    this.#scratch = scratch;
    this.#home = home;
    this.#env = env;
  }

  /** A sandbox whose commands share one home, so that what one installs is there for the next. */
  withOneHome(home = this.#newHome(), env?: NodeJS.ProcessEnv): Sandbox {
    return new Sandbox(this.#modules, this.#scratch, home, env);
  }

  /** A new folder that holds the files. */
  folder(files: MemoryFiles): string {
    const root = mkdtempSync(join(this.#scratch, "project-"));
    writeFiles(root, files);
    return root;
  }

  /** A new repository that holds the cases in its `skillsFolder`. */
  project(skillsFolder: string, cases: readonly Case[]): string {
    const files = cases.flatMap((input) => Object.entries(input.files));
    const root = this.folder(Object.fromEntries(files.map(([name, file]) => [join(skillsFolder, name), file])));
    // Marks the repository's root, where hosts stop searching upward.
    mkdirSync(join(root, ".git"));
    return root;
  }

  /** What a command prints. It goes through a file, since some hosts exit before a pipe has drained. */
  async output(cwd: string, command: readonly string[]): Promise<string> {
    const path = join(mkdtempSync(join(this.#scratch, "output-")), "text");
    const file = openSync(path, "w");
    const host = spawn("unshare", this.#argv(command), { ...this.#options(cwd), stdio: ["ignore", file, "ignore"] });
    const [, signal] = (await once(host, "exit")) as [unknown, string | null];
    closeSync(file);
    // A host that was stopped early gives an incomplete list, which must not be read as dropped skills.
    if (signal) throw new SkillcheckError(`${command[0]} was stopped by ${signal} before it had answered.`);
    return readFileSync(path, "utf8");
  }

  /** Sends lines of JSON, and gathers the lines that come back until `isDone`. */
  async talk<Reply>(
    cwd: string,
    command: readonly string[],
    messages: readonly object[],
    isDone: (replies: readonly Reply[]) => boolean,
  ): Promise<Reply[]> {
    const host = spawn("unshare", this.#argv(command), { ...this.#options(cwd), stdio: ["pipe", "pipe", "ignore"] });
    const exit = once(host, "exit");
    host.stdin.on("error", () => {}).write(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
    const replies: Reply[] = [];
    try {
      for await (const line of createInterface(host.stdout)) {
        replies.push(JSON.parse(line) as Reply);
        if (isDone(replies)) return replies;
      }
      throw new SkillcheckError(`${command[0]} ended before it had answered.`);
    } finally {
      host.kill();
      await exit;
    }
  }

  /** Makes JSON-RPC calls, one after the other. What each returns, even an error, is dropped. */
  async call(cwd: string, command: readonly string[], calls: readonly { method: string }[]): Promise<void> {
    const host = spawn("unshare", this.#argv(command), { ...this.#options(cwd), stdio: ["pipe", "pipe", "ignore"] });
    const exit = once(host, "exit");
    let [id, received] = [0, ""];
    const send = (): void => {
      const body = JSON.stringify({ jsonrpc: "2.0", id: `call-${id}`, ...calls[id] });
      host.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    };
    host.stdin.on("error", () => {});
    try {
      send();
      for await (const chunk of host.stdout.setEncoding("utf8")) {
        received += chunk as string;
        if (!received.includes(`"call-${id}"`)) continue;
        if (++id === calls.length) return;
        received = "";
        send();
      }
      throw new SkillcheckError(`${command[0]} ended before it had answered.`);
    } finally {
      host.kill();
      await exit;
    }
  }

  /** A command's first word is a path from `node_modules`. */
  #argv([program = "", ...args]: readonly string[]): string[] {
    return [...NO_NETWORK, join(this.#modules, program), ...args];
  }

  #newHome(): string {
    return mkdtempSync(join(this.#scratch, "home-"));
  }

  #options(cwd: string): { cwd: string; env: NodeJS.ProcessEnv; timeout: number } {
    const env = {
      HOME: this.#home ?? this.#newHome(),
      PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
      LANG: "C.UTF-8",
      NO_COLOR: "1",
      DO_NOT_TRACK: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
      COPILOT_AUTO_UPDATE: "false",
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      ...this.#env,
    };
    return { cwd, env, timeout: TIME_LIMIT_MS };
  }
}

export function writeFiles(root: string, files: MemoryFiles): void {
  for (const [name, file] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof file === "object" && "link" in file) symlinkSync(file.link, path);
    else writeFileSync(path, file);
  }
}
