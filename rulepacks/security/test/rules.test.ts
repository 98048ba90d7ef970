import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { security } from "../src/index.js";

testPack(security, { test });
