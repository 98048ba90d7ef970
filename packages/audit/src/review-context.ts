import type { Discovery, MarkdownParser, ResolvedConfig } from "@skillcheck/core";
import type { AuditOptions } from "./audit.js";
import { defaultConfig } from "./config.js";
import { openTarget, type AuditTarget } from "./target.js";

/** What `@skillcheck/review` needs to read an audit's skills again. As in the audit, their comments silence nothing. */
export function reviewContextOf(
  target: AuditTarget,
  { config = defaultConfig(), parser }: AuditOptions,
): { discovery: Discovery; config: ResolvedConfig; parser: MarkdownParser; ignoreSuppressions: true } {
  return { discovery: openTarget(target).discovery, config, parser, ignoreSuppressions: true };
}
