export { auditVerdicts } from "./audit-verdicts.js";
export { complianceReport, type ComplianceReportOptions } from "./compliance-report.js";
export { markdownReport, type MarkdownReportOptions } from "./markdown-report.js";
export { complianceCriteria, type ComplianceCriterion } from "./criteria.js";
export { scoreReport, type ScoreReportOptions } from "./score-report.js";
