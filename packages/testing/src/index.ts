export { markedText } from "./places.js";
export { savedAs, SAVINGS, type Saving } from "./savings.js";
export { filesOf, skillOf, skillText } from "./sketch.js";
export { testPack, type TestPackOptions } from "./test-pack.js";
export { verifyExample, type Subject } from "./verify-example.js";
