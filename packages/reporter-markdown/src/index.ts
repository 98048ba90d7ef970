export { complianceCriteria, type ComplianceCriterion } from "./criteria.js";
export * from "./score-report.js";
