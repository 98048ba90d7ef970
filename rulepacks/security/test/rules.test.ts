import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { security } from "../src/index.js";

// An example is a folder, so it cannot show an archive's entries. That rule is tested in decision.test.ts.
testPack({ ...security, rules: security.rules.filter(({ name }) => name !== "archive-entry-refused") }, { test });
