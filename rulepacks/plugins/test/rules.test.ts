import { portability } from "@skillcheck/pack-portability";
import { testPack } from "@skillcheck/testing";
import { test } from "vitest";
import { plugins } from "../src/index.js";

testPack(plugins, { test, alongside: [portability] });
