import { auditPacks } from "@skillcheck/audit";
import type { ResolvedConfig } from "@skillcheck/core";
import type { ScanLimits } from "@skillcheck/pack-security";
import { builtInPacks, loadProjectConfig } from "@skillcheck/recommended";

/**
 * An audit ignores the config's choice of built-in packs. It runs its own, and with a config also the policy pack and
 * the packs that the config defines.
 */
export async function auditConfigOf(file: string | undefined, limits: Partial<ScanLimits>): Promise<ResolvedConfig> {
  const scanLimits = Object.fromEntries(Object.entries(limits).filter(([, limit]) => limit !== undefined));
  const load = (more: readonly string[]): Promise<ResolvedConfig> =>
    loadProjectConfig({
      config: file ?? false,
      packs: [...auditPacks.map(({ name }) => name), ...(file === undefined ? [] : ["policy"]), ...more],
      settings: { scanLimits },
    });
  const config = await load([]);
  const brought = config.knownPacks.filter((pack) => !builtInPacks.some(({ name }) => name === pack.name));
  return brought.length > 0 ? load(brought.map(({ name }) => name)) : config;
}
