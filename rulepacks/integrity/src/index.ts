import { definePack } from "@skillcheck/core";

export const integrity = definePack({
  name: "integrity",
  summary: "Will the skill run? Its commands and pointers are held against its files.",
  rules: [],
});
