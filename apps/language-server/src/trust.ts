import { isAbsolute } from "node:path";
import { isWithin } from "@skillcheck/core";
import { treePath } from "@skillcheck/node";
import type { MessageActionItem } from "vscode-languageserver";

const YES = { title: "Trust and load" };
const NO = { title: "Use the built-in packs" };

interface TrustHost {
  readonly ask: (message: string, answers: MessageActionItem[]) => Promise<MessageActionItem | undefined>;
  readonly onChange: () => void;
}

/** Whether a config may run. The `trusted` setting decides; where it does not, the user is asked once for each file. */
export class Trust {
  readonly #host: TrustHost;
  readonly #answers = new Map<string, boolean | "awaited">();
  #setting: boolean | readonly string[] = [];

  constructor(host: TrustHost) {
    this.#host = host;
  }

  /** Takes the initialization options, or the `skillcheck` section of the settings. */
  configure(settings: unknown): void {
    const given: unknown = (settings as { trusted?: unknown } | null | undefined)?.trusted;
    if (typeof given !== "boolean" && !Array.isArray(given)) return;
    const setting = typeof given === "boolean" ? given : given.filter(isFolderName).map((folder) => treePath(folder));
    if (String(setting) === String(this.#setting)) return;
    this.#setting = setting;
    this.#host.onChange();
  }

  /** It never waits for the user: `onChange` tells of the answer. */
  allows(configFile: string): boolean | "awaited" {
    if (typeof this.#setting === "boolean") return this.#setting;
    if (this.#setting.some((folder) => isWithin(folder, configFile))) return true;
    if (!this.#answers.has(configFile)) void this.#ask(configFile);
    return this.#answers.get(configFile) ?? "awaited";
  }

  async #ask(configFile: string): Promise<void> {
    this.#answers.set(configFile, "awaited");
    const question = `Do you trust ${configFile}? Loading it runs its code. Until then, skillcheck uses its built-in packs.`;
    const answer = await this.#host.ask(question, [YES, NO]).catch(() => undefined);
    this.#answers.set(configFile, answer?.title === YES.title);
    this.#host.onChange();
  }
}

/** A relative path would mean whichever folder the editor was started in. */
function isFolderName(value: unknown): value is string {
  return typeof value === "string" && isAbsolute(value);
}
