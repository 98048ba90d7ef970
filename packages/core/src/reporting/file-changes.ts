import type { FileChanges } from "../engine/report-data/audit.js";

/** In the order in which reports list them. */
export const FILE_CHANGES = ["added", "changed", "removed"] as const;

export function countChanges(files: FileChanges | undefined): number {
  return FILE_CHANGES.reduce((sum, change) => sum + (files?.[change].length ?? 0), 0);
}
