import { definePack } from "@skillcheck/core";
import { decide } from "./decision.js";
import { scanLimits } from "./scan/limits.js";

export type {
  Risk,
  ScanCoverage,
  ScanLimits,
  SecurityDecision,
  SecurityResult,
  SkippedPath,
  SkipReason,
} from "./result.js";
export { DEFAULT_SCAN_LIMITS, scanLimits } from "./scan/limits.js";
export { scannedFiles, type ScannedFile } from "./scan/scan.js";

export const security = definePack({
  name: "security",
  summary: "Does anything in the skill look harmful?",
  settings: [scanLimits],
  rules: [],
  finish: decide,
});
