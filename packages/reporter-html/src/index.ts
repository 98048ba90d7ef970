export { htmlReport, type HtmlReportOptions } from "./html-report.js";
