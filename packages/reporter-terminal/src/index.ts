export { findingBlocks } from "./findings.js";
export { styleOf, type Style, type TerminalOptions } from "./style.js";
export { summaryLine } from "./summary-line.js";
export { closingLines, terminalReport, type CheckReportOptions, type FixTally } from "./terminal-report.js";
export * from "./score-report.js";
export * from "./audit-report.js";
export * from "./host-table.js";
export * from "./route-report.js";
