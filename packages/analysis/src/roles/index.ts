export { roleOfPath, type FileRole } from "@skillcheck/core";
export { roleOf } from "./role.js";
export { isRunBySkill } from "./run-by-skill.js";
export { isRecord } from "./records.js";
