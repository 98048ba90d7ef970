#!/usr/bin/env node
import { loadBundledCommand } from "./command.js";

const { main } = loadBundledCommand() ?? (await (await import("./load.js")).loadSource("apps/cli/src/index.ts"));
process.exitCode = await main(process.argv.slice(2));
