export { callFaultsOf, type CallFault } from "./faults.js";
export type { ScriptInterface } from "./interface.js";
export { interfaceOf } from "./read-interface.js";
