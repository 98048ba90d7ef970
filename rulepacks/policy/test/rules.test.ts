import { resolveConfig } from "@skillcheck/core";
import { testPack } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { policy } from "../src/index.js";

testPack(policy, { test });

test.each([
  [{ licences: ["MIT"] }, 'Did you mean "licenses"?'],
  [{ tools: { denied: [] } }, 'Did you mean "tools.deny"?'],
  [{ licenses: "MIT" }, 'licenses is "MIT"'],
  [{ namePattern: "(" }, "valid regular expression"],
])("a bad policy is refused with its cause: %#", (given, message) => {
  expect(() => resolveConfig({ packs: [policy], policy: given })).toThrow(message);
});
