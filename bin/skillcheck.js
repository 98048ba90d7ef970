#!/usr/bin/env node
import { loadBundledCommand } from "./command.js";

const bundled = loadBundledCommand();
const { main } = bundled ?? (await (await import("./load.js")).loadSource("apps/cli/src/index.ts"));
// Run from the sources, a thread would take longer to start than it saves.
process.exitCode = await main(process.argv.slice(2), bundled && { launcher: new URL(import.meta.url) });
