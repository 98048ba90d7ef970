export { JSON_REPORT_VERSION, jsonReport, type JsonReport } from "./json-report.js";
