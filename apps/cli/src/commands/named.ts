import { existsSync } from "node:fs";
import { isPackageName } from "../package/name.js";
import { isCommandName, type CommandName } from "./index.js";

/** `skillcheck list` and `skillcheck package` used to check a folder of that name, and still do where it exists. */
const ALSO_PATHS: readonly string[] = ["list", "package"];

/** The command that the first argument names, or a note that says why it is taken as a path. */
export function commandIn([first, ...rest]: readonly string[]): { named?: CommandName; note?: string } {
  if (!isCommandName(first)) return {};
  if (!ALSO_PATHS.includes(first) || !existsSync(first) || rest.includes("--help")) return { named: first };
  if (first === "package" && isPackageName(outOf(rest))) return { named: first };
  const remedy = first === "package" ? "give --out a .zip or .skill" : "run it from another folder";
  return { note: `Checking ./${first}, since it exists. For the ${first} command, ${remedy}.` };
}

function outOf(argv: readonly string[]): string {
  return argv.find((arg, index) => arg.startsWith("--out=") || argv[index - 1] === "--out") ?? "";
}
