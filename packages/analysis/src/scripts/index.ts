export type { ScriptImport } from "./imports.js";
export { languageOfFence, scriptLanguageOf, type ScriptLanguage } from "./language.js";
export { scanScript, type ScriptScan } from "./scan.js";
export { scriptsOf, workingScriptsOf, type Script } from "./scripts.js";
