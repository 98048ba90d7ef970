import { testPack } from "skillcheck/testing";
import { test } from "vitest";
import { acme } from "../src/index.js";

testPack(acme, { test });
