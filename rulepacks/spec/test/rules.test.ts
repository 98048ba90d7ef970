import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { spec } from "../src/index.js";

testPack(spec, { test });
