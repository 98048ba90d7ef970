export type { JudgeOptions } from "./client.js";
export { createJudge, type Judge } from "./judge.js";
export { createPicker } from "./picker.js";
