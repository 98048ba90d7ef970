export { anyOf, pattern } from "@skillcheck/analysis";
