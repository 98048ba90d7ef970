export { githubAnnotations } from "./github-annotations.js";
export { githubSummary } from "./github-summary.js";
export { gitlabReport } from "./gitlab-report.js";
export { jsonReport, jsonReportInParts, type JsonReport } from "./json-report.js";
export { junitReport } from "./junit-report.js";
export type { CiReportOptions } from "./options.js";
export { sarifReport } from "./sarif-report.js";
