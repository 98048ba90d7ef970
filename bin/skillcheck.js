#!/usr/bin/env node
import { loadCommand } from "./command.js";

const { main, checksum } = await loadCommand();
process.exitCode = await main(process.argv.slice(2), { launcher: new URL(import.meta.url), checksum });
