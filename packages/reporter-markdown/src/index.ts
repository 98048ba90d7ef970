export * from "./score-report.js";
