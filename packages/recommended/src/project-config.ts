import {
  parentOf,
  relativePath,
  resolveConfig,
  SkillcheckError,
  type Config,
  type ConfigSettings,
  type ResolvedConfig,
} from "@skillcheck/core";
import { findConfig, loadConfig, treePath } from "@skillcheck/node";
import { catalog } from "./catalog.js";

export interface ProjectOptions {
  readonly cwd?: string;
  /** A config file, or `false` for none. By default the nearest one from `cwd` upward. */
  readonly config?: string | false | undefined;
  /** Packs to run in place of the configured ones. */
  readonly packs?: readonly string[] | undefined;
  /** Settings that come after the config's, as a command's flags do. */
  readonly settings?: Partial<ConfigSettings> & Pick<Config, "rules">;
}

/** The config that holds in a working directory, resolved against the built-in packs. */
export async function loadProjectConfig(options: ProjectOptions = {}): Promise<ResolvedConfig> {
  const { cwd = process.cwd(), config: named, packs: only, settings } = options;
  const file = named === undefined ? findConfig(cwd) : named && treePath(cwd, named);
  if (!file) return resolveConfig({ ...settings }, { catalog, only, root: treePath(cwd) });

  // The config gets this very copy of skillcheck, so it needs none installed beside it.
  const modules = {
    skillcheck: { ...(await import("./public.js")), loadProjectConfig },
    "skillcheck/analysis": await import("@skillcheck/analysis"),
    "skillcheck/internal": await import("@skillcheck/core"),
  };
  const files: string[] = [];
  const config = await loadConfig(file, { modules, cwd, onFile: (path) => files.push(path) });
  const root = parentOf(file);
  try {
    resolveConfig(config, { catalog, root });
  } catch (error) {
    if (!(error instanceof SkillcheckError)) throw error;
    throw new SkillcheckError(`${relativePath(treePath(cwd), file)}: ${error.message}`, { cause: error });
  }
  return { ...resolveConfig({ ...settings, extends: config }, { catalog, only, root }), files };
}
