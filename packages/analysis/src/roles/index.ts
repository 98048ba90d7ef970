export { roleOfPath, type FileRole } from "./path-role.js";
export { roleOf } from "./role.js";
export { isRunBySkill } from "./run-by-skill.js";
