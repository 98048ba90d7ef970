import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { claudeCode } from "../src/index.js";

testPack(claudeCode, { test });
