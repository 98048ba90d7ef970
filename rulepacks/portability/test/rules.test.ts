import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { portability } from "../src/index.js";

testPack(portability, { test });
