import { homedir } from "node:os";
import type { Machine } from "@skillcheck/installed";
import { diskTree } from "./disk-tree.js";
import { treePath } from "./paths.js";

/**
 * This process's folder, home and environment. If `home` is given, the process's variables are not used, since they
 * describe another home.
 */
export function thisMachine({ cwd = process.cwd(), home, env, tree = diskTree(cwd) }: Partial<Machine> = {}): Machine {
  return { tree, cwd: treePath(cwd), home: treePath(home ?? homedir()), env: env ?? (home ? {} : process.env) };
}
