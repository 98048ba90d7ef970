export { auditReport, type AuditReportOptions } from "./audit-report.js";
export { listReport } from "./list-report.js";
export type { ListReportOptions } from "./list-wording.js";
export { routeReport } from "./route-report.js";
export { scoreReport, type ScoreReportOptions } from "./score-report.js";
export { skillInFull } from "./skill-in-full.js";
export { styleOf, type Style, type TerminalOptions } from "./style.js";
export { closingLines, terminalReport, type CheckReportOptions, type FixTally } from "./terminal-report.js";
