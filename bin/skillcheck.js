#!/usr/bin/env node
import { load } from "./load.js";

const { main } = await load("cli.js", "apps/cli/src/index.ts");
process.exitCode = await main(process.argv.slice(2));
