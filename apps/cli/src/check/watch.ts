import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { messageOf, SkillcheckError, type ResolvedConfig } from "@skillcheck/core";
import { causeOf, findSkills, watchFiles } from "@skillcheck/node";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { tell } from "../output.js";
import { STANDARD_INPUT } from "../targets.js";
import { checkOnce } from "./check-once.js";
import { interruptibly } from "./interruption.js";
import { configFor, type Request } from "./request.js";
import { watchScopeOf, type WatchScope } from "./watch-scope.js";

/** How long to wait for more changes, since a save or a checkout causes several in a row. */
const GATHER_MS = 100;
const CLEAR_SCREEN = "\u001B[2J\u001B[H";

/** Checks, and again after each change, until it is interrupted. */
export function watch(request: Request): Promise<ExitCode> {
  if (request.paths.includes(STANDARD_INPUT)) throw new SkillcheckError("--watch cannot watch standard input.");
  // A mistyped path ends the command at once. Later errors do not, since the user may fix them while it watches.
  findSkills(request.paths);

  const cwd = process.cwd();
  return interruptibly(async (signal) => {
    const watcher = new ScopeWatcher();
    try {
      while (!signal.aborted) {
        if (process.stdout.isTTY && process.env["TERM"] !== "dumb") process.stdout.write(CLEAR_SCREEN);
        watcher.forgetChanges();
        reenter(cwd);
        const config = await configFor(request).catch(complain);
        await watcher.follow(watchScopeOf(request, config), config, signal);
        signal.throwIfAborted();
        if (config) await checkOnce(request, config).catch(complain);
        tell("Watching for changes. Press Ctrl-C to stop.");
        await watcher.nextChange(signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await watcher.stop();
    }
    return EXIT.passed;
  });
}

/** Enters the working folder again. If it was moved or replaced, the process would otherwise stay in the old one. */
function reenter(cwd: string): void {
  try {
    process.chdir(cwd);
    // Node keeps this answer until the next chdir, and cannot get it once the folder is gone.
    process.cwd();
  } catch {
    // The check that follows says that the path is missing.
  }
}

function complain(error: unknown): undefined {
  tell(error instanceof SkillcheckError ? error.message : `Crashed: ${messageOf(error)}.`);
  return undefined;
}

/** Keeps watching while the scope changes under it, and remembers a change that came during a check. */
class ScopeWatcher {
  readonly #events = new EventEmitter();
  #hasChange = false;
  #scope?: WatchScope;
  #key?: string;
  #stop?: () => Promise<void>;

  async follow(scope: WatchScope, config: ResolvedConfig | undefined, signal: AbortSignal): Promise<void> {
    this.#scope = scope;
    const key = JSON.stringify([scope.paths, scope.shallow, config?.ignore]);
    if (key === this.#key) return;
    this.#key = key;
    // Watchers of one path share a handle, which may be that of a folder that is gone. The check that follows sees
    // whatever changes between the two.
    await this.stop();
    this.#stop = await watchFiles({
      ...scope,
      signal,
      onChange: (path) => this.#notice(path),
      onReplaced: () => this.#announce({ isScopeStale: true }),
      onError: (error) => tell(`Cannot watch every file: ${causeOf(error)}.`),
    });
  }

  forgetChanges(): void {
    this.#hasChange = false;
  }

  async nextChange(signal: AbortSignal): Promise<void> {
    if (!this.#hasChange) await once(this.#events, "change", { signal });
    await setTimeout(GATHER_MS, undefined, { signal });
  }

  async stop(): Promise<void> {
    await this.#stop?.();
  }

  #notice(path: string): void {
    if (this.#scope?.matters(path)) this.#announce({ isScopeStale: path.endsWith("/.gitignore") });
  }

  #announce({ isScopeStale }: { readonly isScopeStale: boolean }): void {
    if (isScopeStale) this.#key = undefined;
    this.#hasChange = true;
    this.#events.emit("change");
  }
}
