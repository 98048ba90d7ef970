import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { integrity } from "../src/index.js";

testPack(integrity, { test });
