import { idempotenceUnstated } from "./questions/idempotence-unstated.js";
import { exitCodesUndocumented } from "./rules/exit-codes-undocumented.js";
import { scriptInteractive } from "./rules/script-interactive.js";
import { scriptInvocationMismatch } from "./rules/script-invocation-mismatch.js";
import { scriptMixedStreams } from "./rules/script-mixed-streams.js";
import { scriptNoDryRun } from "./rules/script-no-dry-run.js";
import { scriptNoHelp } from "./rules/script-no-help.js";

export const scriptRules = [
  scriptInvocationMismatch,
  scriptInteractive,
  scriptNoHelp,
  scriptNoDryRun,
  scriptMixedStreams,
  exitCodesUndocumented,
  idempotenceUnstated,
] as const;
