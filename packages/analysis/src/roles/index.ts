export { roleOfPath, type FileRole } from "@skillcheck/core";
export { roleOf } from "./role.js";
export { isRunBySkill } from "./run-by-skill.js";
export { isLeftover } from "./leftovers.js";
export { isRecord } from "./records.js";
