import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { bestPractices } from "../src/index.js";

testPack(bestPractices, { test });
