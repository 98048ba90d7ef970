import type { Catalog, DefineConfig } from "@skillcheck/core";
import { defineConfig as defineAnyConfig } from "@skillcheck/core";
import { bestPractices } from "@skillcheck/pack-best-practices";
import { claudeCode } from "@skillcheck/pack-claude-code-extensions";
import { house } from "@skillcheck/pack-house-kyberforge";
import { integrity } from "@skillcheck/pack-integrity";
import { plugins } from "@skillcheck/pack-plugins";
import { policy } from "@skillcheck/pack-policy";
import { portability } from "@skillcheck/pack-portability";
import { security } from "@skillcheck/pack-security";
import { spec } from "@skillcheck/pack-spec";
import { formatsSetting } from "./formats.js";

// An inferred type would drop the imports from the declarations, and with them the config keys that the packs declare.
type BuiltInPacks = readonly [
  typeof spec,
  typeof bestPractices,
  typeof claudeCode,
  typeof house,
  typeof security,
  typeof portability,
  typeof policy,
  typeof integrity,
  typeof plugins,
];

/** The built-in packs, in the order in which they run. */
export const builtInPacks: BuiltInPacks = [
  spec,
  bestPractices,
  claudeCode,
  house,
  security,
  portability,
  policy,
  integrity,
  plugins,
];

export const catalog: Catalog = {
  packs: builtInPacks,
  defaults: builtInPacks.map(({ name }): string => name).filter((name) => name !== "house"),
  settings: [formatsSetting],
};

/** Has the compiler check a config's rule ids and options, those of the built-in packs included. */
export const defineConfig = defineAnyConfig as DefineConfig<(typeof builtInPacks)[number]>;
