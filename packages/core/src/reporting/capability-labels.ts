import type { CapabilityKind } from "../engine/report-data/audit.js";

/** What a report calls one capability of each kind. */
export const CAPABILITY_LABELS: Readonly<Record<CapabilityKind, string>> = {
  hook: "Hook",
  "load-command": "Load-time command",
  tool: "Pre-approved tool",
  host: "Network host",
  package: "Package",
  environment: "Environment variable",
  path: "Outside path",
  command: "Command",
};
