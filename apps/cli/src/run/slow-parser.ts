// A module of its own, so that the bundle loads remark only where the native parser is not used.
export { remarkParser } from "@skillcheck/core";
