export type { JudgeOptions } from "./client.js";
export { createJudge, type Judge } from "./judge.js";
