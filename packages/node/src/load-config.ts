import { existsSync, readFileSync } from "node:fs";
import { ancestorsOf, joinPath, messageOf, parentOf, SkillcheckError, type Config } from "@skillcheck/core";
import type { Jiti } from "jiti";
import { cacheFolder } from "./cache/cache-folder.js";
import { diskTree } from "./disk-tree.js";
import { treePath } from "./paths.js";
import { readSettings } from "./read-settings.js";

const CONFIG_NAMES = ["ts", "mts", "js", "mjs"].map((extension) => `skillcheck.config.${extension}`);

export const isConfigName = (name: string): boolean => CONFIG_NAMES.includes(name);

/**
 * The nearest config file from `cwd` upward. Never search from the skills being checked: a config is code, and a
 * stranger's skill could bring its own.
 */
export function findConfig(cwd: string = process.cwd()): string | undefined {
  return ancestorsOf(treePath(cwd))
    .flatMap((folder) => CONFIG_NAMES.map((name) => joinPath(folder, name)))
    .find((file) => existsSync(file));
}

export interface LoadOptions {
  /** Modules that the config can import without having them installed, by name. */
  readonly modules?: Readonly<Record<string, unknown>>;
  /** Errors name files relative to this. */
  readonly cwd?: string;
  /** Told of the file, and of each that it extends. */
  readonly onFile?: (path: string) => void;
}

/** Runs a config file, and those that it extends by path or package name. */
export async function loadConfig(
  file: string,
  { modules = {}, cwd = process.cwd(), onFile }: LoadOptions = {},
): Promise<Config> {
  const { createJiti } = await import("jiti");
  // The default cache is in the shared temporary folder, where another user could plant code.
  const fsCache = cacheFolder("jiti");
  const disk = diskTree(cwd);

  async function load(path: string, extenders: readonly string[]): Promise<Config> {
    const shown = disk.display(path);
    if (extenders.includes(path)) throw new SkillcheckError(`${shown} extends itself.`);
    try {
      // Read it first: jiti would hang on a pipe, and report UTF-16 as a syntax error.
      readSettings(disk, path);
    } catch (error) {
      throw new SkillcheckError(`Cannot load ${shown}: ${messageOf(error)}.`, { cause: error });
    }
    onFile?.(path);
    const jiti = createJiti(path, {
      virtualModules: { ...modules },
      fsCache,
      moduleCache: false,
      interopDefault: false,
    });
    const config = await defaultExport(jiti, path, shown);
    if (Array.isArray(config) || config.extends === undefined) return config;
    const bases = [config.extends]
      .flat()
      .map(async (base) =>
        typeof base === "string" ? load(locate(jiti, base, path, shown), [...extenders, path]) : base,
      );
    return { ...config, extends: await Promise.all(bases) };
  }
  return load(treePath(cwd, file), []);
}

async function defaultExport(jiti: Jiti, path: string, shown: string): Promise<Config> {
  const loaded = await (async () =>
    jiti.evalModule(readFileSync(path, "utf8"), { filename: path, async: true, forceTranspile: true }) as {
      default?: unknown;
    })().catch((error: unknown) => {
    const cause = messageOf(error)
      .replace(/\s*Require stack:.*/s, "")
      .replaceAll(`${parentOf(path)}/`, "");
    throw new SkillcheckError(`Cannot load ${shown}: ${cause.replace(/\s+/g, " ").trim()}`, { cause: error });
  });
  const config: unknown = await loaded.default;
  if (typeof config === "object" && config !== null) return config;
  throw new SkillcheckError(`${shown} exports no config. End it with: export default defineConfig({ … });`);
}

function locate(jiti: Jiti, base: string, extender: string, shown: string): string {
  try {
    return treePath(parentOf(extender), jiti.resolve(base));
  } catch {
    throw new SkillcheckError(`${shown} extends "${base}", which cannot be found.`);
  }
}
