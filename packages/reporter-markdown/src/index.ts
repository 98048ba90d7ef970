export { auditVerdicts } from "./audit-verdicts.js";
export { complianceReport } from "./compliance-report.js";
export { markdownReport } from "./markdown-report.js";
export { complianceCriteria, type ComplianceCriterion } from "./criteria.js";
export { scoreReport, type ScoreReportOptions } from "./score-report.js";
