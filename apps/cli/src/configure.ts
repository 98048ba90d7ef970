import type { ResolvedConfig } from "@skillcheck/core";
import { loadProjectConfig, type ProjectOptions } from "@skillcheck/recommended";
import type { ConfigFlags } from "./flags.js";

/** The config that the flags ask for. `settings` come after the file's. */
export function configure(flags: ConfigFlags, settings?: ProjectOptions["settings"]): Promise<ResolvedConfig> {
  return loadProjectConfig({ config: flags["no-config"] ? false : flags.config, packs: flags.pack, settings });
}
