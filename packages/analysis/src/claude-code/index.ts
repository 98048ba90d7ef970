export { hookFaultsOf, type HookFault } from "./hook-faults.js";
export { hookHandlersIn, hookHandlersOf, type HookHandler } from "./hook-handlers.js";
export { loadCommandsOf, type LoadCommand } from "./load-commands.js";
export { argumentNamesOf } from "./argument-names.js";
