import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { house } from "../src/index.js";

testPack(house, { test });
