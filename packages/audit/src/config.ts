import { capabilitiesOf, mergeCapabilities, snippetsIn } from "@skillcheck/analysis";
import {
  definePack,
  locate,
  resolveConfig,
  withRules,
  type Capability,
  type ConfiguredRule,
  type ResolvedConfig,
} from "@skillcheck/core";
import { bestPractices } from "@skillcheck/pack-best-practices";
import { scanLimits, scannedFiles, security } from "@skillcheck/pack-security";
import { spec } from "@skillcheck/pack-spec";

/** The packs that an audit runs. Of best-practices it takes only the rules on what, when and enough guidance. */
export const auditPacks = [spec, bestPractices, security] as const;

const GUIDANCE_RULES = new Set(["description-no-action", "description-no-trigger", "body-too-thin"]);

/** It reads the same files as the security scan, so the scan's coverage applies to it too. */
const inventory = definePack({
  name: "audit",
  rules: [],
  finish({ skill, setting, add }) {
    const texts = scannedFiles(skill, setting(scanLimits));
    const configured = texts
      .filter(({ file }) => !file.isMarkdown)
      .flatMap(({ file, passage }) => snippetsIn(skill, file, passage))
      .filter(({ origin }) => origin === "hook")
      .map(({ passage: { text, at } }): Capability => ({
        kind: "hook",
        value: text,
        location: locate(skill, at),
        count: 1,
      }));
    add("capabilities", mergeCapabilities([...capabilitiesOf(skill, texts), ...configured]));
  },
});

export function defaultConfig(): ResolvedConfig {
  return resolveConfig({ packs: auditPacks });
}

/** The config with the inventory added, and without the packs that `isWanted` turns down. */
export function configForAudit(
  config: ResolvedConfig,
  isWanted: (pack: string) => boolean = () => true,
): ResolvedConfig {
  const runs = ({ pack, rule }: ConfiguredRule): boolean =>
    isWanted(pack.name) && (pack.name !== bestPractices.name || GUIDANCE_RULES.has(rule.name));
  return { ...withRules(config, runs), packs: [...config.packs.filter(({ name }) => isWanted(name)), inventory] };
}
