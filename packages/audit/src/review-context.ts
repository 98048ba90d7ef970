import type { Discovery, MarkdownParser, ResolvedConfig } from "@skillcheck/core";
import type { AuditOptions } from "./audit.js";
import { defaultConfig } from "./config.js";
import { openTarget, type AuditTarget } from "./target.js";

/** What `@skillcheck/review` needs to read an audit's skills again. As in the audit, their comments silence nothing. */
export function reviewContextOf(
  targets: AuditTarget | readonly AuditTarget[],
  { config = defaultConfig(), parser }: AuditOptions,
): { discovery: Discovery; config: ResolvedConfig; parser: MarkdownParser; ignoreSuppressions: true } {
  const sources = [targets].flat().flatMap((target) => openTarget(target).discovery.sources);
  return { discovery: { sources }, config, parser, ignoreSuppressions: true };
}
