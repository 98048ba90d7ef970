export { auditReport, type AuditReportOptions } from "./audit-report.js";
export { routeReport } from "./route-report.js";
export { scoreReport, type ScoreReportOptions } from "./score-report.js";
export { styleOf, type Style, type TerminalOptions } from "./style.js";
export { closingLines, terminalReport, type CheckReportOptions, type FixTally } from "./terminal-report.js";
