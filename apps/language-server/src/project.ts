import { statSync } from "node:fs";
import { applyBaseline, messageOf, resolveConfig, type ResolvedConfig, type RunResult } from "@skillcheck/core";
import { findBaseline, findConfig, treePath } from "@skillcheck/node";
import { catalog, loadProjectConfig } from "@skillcheck/recommended";
import { MessageType } from "vscode-languageserver";
import { importAfresh } from "./fresh-imports.js";
import type { Trust } from "./trust.js";

export interface ProjectHost {
  readonly trust: Trust;
  readonly tell: (type: MessageType, message: string) => void;
}

/** The config and the baseline that the command would use in a workspace folder. */
export class Project {
  /** Without a workspace folder there is no project, and nothing is looked for. */
  readonly folder: string | undefined;
  readonly cwd: string;
  config: ResolvedConfig;
  withoutBaselined: (result: RunResult) => RunResult = (result) => result;
  /** Whether the project has code that may run, loaded or broken. */
  runsCode = false;
  readonly #host: ProjectHost;
  readonly #builtIn: ResolvedConfig;
  readonly #told = new Map<string, string>();
  #stamp = "";
  #hasRunCode = false;

  constructor(folder: string | undefined, host: ProjectHost) {
    this.folder = folder;
    this.cwd = folder ?? treePath(".");
    this.#host = host;
    this.config = this.#builtIn = resolveConfig({}, { catalog, root: this.cwd });
  }

  /** Whether the config or the baseline has come, gone or changed since `load`. */
  get isStale(): boolean {
    return this.folder !== undefined && this.#stamp !== this.#currentStamp();
  }

  /** Never throws: whatever fails to load is reported and skipped. */
  async load(): Promise<void> {
    if (this.folder === undefined) return;
    const { root } = this.config;
    this.#stamp = this.#currentStamp();
    this.config = await this.#loadConfig();
    if (this.config.root !== root) this.#stamp = this.#currentStamp();
    this.withoutBaselined = this.#loadBaseline();
  }

  /** Shows a message, unless it is the same as the last one on this topic. An empty message resets the topic. */
  tell(topic: string, message = "", type: MessageType = MessageType.Error): void {
    if (message !== "" && this.#told.get(topic) !== message) this.#host.tell(type, message);
    this.#told.set(topic, message);
  }

  async #loadConfig(): Promise<ResolvedConfig> {
    const file = findConfig(this.cwd);
    const allowed = file !== undefined && this.#host.trust.allows(file);
    this.runsCode = allowed === true;
    if (allowed !== true) {
      const refusal = `${file} is not loaded, since the workspace is not trusted. skillcheck uses its built-in packs.`;
      this.tell("config", file !== undefined && allowed === false ? refusal : "", MessageType.Warning);
      return this.#builtIn;
    }
    try {
      // `importAfresh` starts a thread, and is needed only for a reload.
      if (this.#hasRunCode) importAfresh();
      this.#hasRunCode = true;
      const config = await loadProjectConfig({ cwd: this.cwd, config: file });
      this.tell("config");
      return config;
    } catch (error) {
      this.tell("config", `skillcheck uses its built-in packs until the config is mended. ${messageOf(error)}`);
      return this.#builtIn;
    }
  }

  #loadBaseline(): (result: RunResult) => RunResult {
    try {
      const file = findBaseline({ cwd: this.cwd, root: this.config.root });
      const baseline = file.read();
      this.tell("baseline");
      if (baseline) return (result) => applyBaseline(result, baseline, file.site);
    } catch (error) {
      this.tell("baseline", `skillcheck shows every finding until the baseline is mended. ${messageOf(error)}`);
    }
    return (result) => result;
  }

  #currentStamp(): string {
    const files = [findConfig(this.cwd), findBaseline({ cwd: this.cwd, root: this.config.root }).path];
    return files.map((file) => file && stampOf(file)).join("\n");
  }
}

function stampOf(file: string): string {
  try {
    const { mtimeMs, size } = statSync(file);
    return `${file} ${mtimeMs} ${size}`;
  } catch {
    return "";
  }
}
