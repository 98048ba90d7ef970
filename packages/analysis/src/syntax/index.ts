export { argumentOf, blocksAround, partsOf, textOf } from "./expressions.js";
export { dottedNameOf } from "./names.js";
export { syntaxFaultOf, syntaxOf } from "./parse.js";
export type * from "./tree.js";
