import {
  allFindings,
  listed,
  plural,
  withMaskedPaths,
  type ResolvedConfig,
  type RunResult,
  type Skill,
} from "@skillcheck/core";
import { portability } from "@skillcheck/pack-portability";
import { security, unscannedFilesWithSecrets } from "@skillcheck/pack-security";
import { configure } from "../configure.js";
import type { ConfigFlags } from "../flags.js";

const UPLOAD = "claude-upload";
const SECRET_RULES = ["security/private-key", "security/vendor-token", "security/hardcoded-credential"];

/** The project's config, and always what judges an upload and what finds secrets. */
export async function packagingConfig(flags: ConfigFlags): Promise<ResolvedConfig> {
  const configured = (await configure(flags)).packs.map(({ name }) => name);
  const pack = [...new Set([...configured, portability.name, security.name])];
  const rules = Object.fromEntries(SECRET_RULES.map((rule) => [rule, "error" as const]));
  return configure({ ...flags, pack }, { hosts: [UPLOAD], rules });
}

/** Why a checked skill is not packed, if it is not. */
export function refusalOf(skill: Skill, result: RunResult): string | undefined {
  const secrets = allFindings(result).filter(({ rule }) => SECRET_RULES.includes(rule));
  if (secrets.length > 0) return secretIn(secrets.map(({ file }) => file));
  if (result.summary.errors > 0) return `the skill has ${plural(result.summary.errors, "error")}`;
  // The verdict stands even where the config or a comment silences its finding.
  const [checked] = result.skills;
  const verdict = checked?.hosts?.[UPLOAD];
  if (verdict?.status !== "loads") return `an upload would fail, since ${verdict?.reason}`;
  const unscanned = checked?.security ? unscannedFilesWithSecrets(skill, checked.security.coverage) : [];
  return unscanned.length > 0 ? secretIn(unscanned.map((path) => skill.displayPath(path))) : undefined;
}

function secretIn(files: readonly string[]): string {
  const masked = withMaskedPaths(
    files.map((file) => ({ file })),
    [security],
  );
  return `a secret is in ${listed([...new Set(masked.map(({ file }) => file))])}`;
}
